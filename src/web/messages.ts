import * as v from 'valibot';

/** A stick's axis. */
const unit = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));
export const STICK = v.object({ x: unit, y: unit });

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const PIXEL = v.object({ x: wholeNumber(0, 319), y: wholeNumber(0, 319) });
export const SCREEN = v.object({ width: wholeNumber(120, 320), height: wholeNumber(120, 320) });

/** The message, if the text is JSON of that shape. */
export function parseMessage<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return result.success ? result.output : undefined;
}
