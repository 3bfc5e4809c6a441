// What a user's game must look like. Nothing has type-checked it, so this says what is wrong.
import * as v from 'valibot';
import { ICON_SIZE } from '../shell/widgets/icons';
import { wholeNumber } from '../system/validators';

const ID = 'must be lower-case letters, digits and hyphens, 40 at most, such as "my-game"';
const ICON = `must be a sprite() of at most ${ICON_SIZE}×${ICON_SIZE}`;

const phrase = v.union(
  [v.string(), v.object({ en: v.string(), fr: v.string() })],
  'must be a string, or { en, fr }',
);
const method = v.function('must be a function');
const sprite = v.object({
  width: wholeNumber(0, ICON_SIZE),
  height: wholeNumber(0, ICON_SIZE),
  pixels: v.array(v.nullable(v.number())),
});

/** All that the launcher needs of it. */
export const LABEL = {
  id: v.pipe(v.string(ID), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/, ID)),
  title: phrase,
  icon: v.optional(v.custom<v.InferOutput<typeof sprite>>((icon) => v.is(sprite, icon), ICON)),
};

export const GAME = v.object(
  {
    ...LABEL,
    controls: phrase,
    seats: v.optional(v.picklist([1, 2], 'must be 1 or 2')),
    start: method,
    update: method,
    draw: method,
  },
  'is missing',
);
