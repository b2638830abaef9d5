/** What could steer a terminal. Only the line feed is allowed. */
export const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;
