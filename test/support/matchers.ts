import { shows } from './pictures';

expect.extend({
  /** `subject` is a picture, or something with a `shows` method, such as a console. */
  toShow(subject, text, scales) {
    const pass = subject.shows ? subject.shows(text, scales) : shows(subject, text, scales);
    return { pass, message: () => `The screen ${pass ? 'shows' : 'does not show'} "${text}".` };
  },
});
