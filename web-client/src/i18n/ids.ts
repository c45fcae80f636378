import type english from './catalogues/en';

export type TextId = keyof typeof english;

/** Braces alternate: the outer ones hold a placeholder, the next its cases, and so on. */
type AfterClosings<Text, InText> = Text extends `${string}}${infer Rest}`
  ? AfterClosings<Rest, InText extends true ? false : true>
  : InText;

type NameAtStart<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;

type Placeholders<Text, InText = true> = Text extends `${infer Before}{${infer After}`
  ? AfterClosings<Before, InText> extends true
    ? NameAtStart<After> | Placeholders<After, false>
    : Placeholders<After, true>
  : never;

/** The arguments that follow an id: a value for each placeholder, if its text has any. */
export type ValuesOf<Id extends TextId, Names = Placeholders<(typeof english)[Id]>> = [
  Names,
] extends [never]
  ? []
  : [values: Record<Names & string, string | number>];

/** The id of a text that has no placeholders. */
export type PlainTextId = { [Id in TextId]: ValuesOf<Id> extends [] ? Id : never }[TextId];
