// The types' codes: their places in VALUE_TYPES. The bundler turns imported constants into literals,
// which keeps the accessors' bytecode short.

export const BOOL = 0;
export const INT = 1;
export const FLOAT = 2;
export const VECTOR3 = 3;
export const ENTITY = 4;
export const SYMBOL = 5;

export const TYPE_MASK = 7;
/** Added to a type's code when the value is another board, whose words are to be copied. */
export const COPIED = 8;
