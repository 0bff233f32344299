// The tokens of Cajeta. Tokenizer skips white space and comments itself, because a comment nests
// only if its nesting closes. TokenMatcher reads every character above U+007F as the letter `$`.
lexer grammar CajetaLexer;

// Tokens that their neighbours tell apart; see Tokenizer, Lookahead and BraceRepair.
tokens {
  ELSE_BEFORE_IF, DOT_BEFORE_CLASS, DOT_BEFORE_STAR, TRAILING_COMMA, CASE_ARROW, SHARED,
  UNCLOSED_BRACE, UNOPENED_BRACE, UNTERMINATED_COMMENT
}

ANNOTATION : 'annotation';
AWAIT      : 'await';
BREAK      : 'break';
CASE       : 'case';
CATCH      : 'catch';
CLASS      : 'class';
CONTINUE   : 'continue';
DEFAULT    : 'default';
DETACH     : 'detach';
DO         : 'do';
ELSE       : 'else';
ENUM       : 'enum';
EXTENDS    : 'extends';
FALSE      : 'false';
FINALLY    : 'finally';
FOR        : 'for';
HEAP       : 'heap';
IF         : 'if';
IMPLEMENTS : 'implements';
IMPORT     : 'import';
INSTANCEOF : 'instanceof';
INTERFACE  : 'interface';
NULL       : 'null';
OPERATOR   : 'operator';
PACKAGE    : 'package';
PERMITS    : 'permits';
RECORD     : 'record';
RETURN     : 'return';
SCOPE      : 'scope';
SPAWN      : 'spawn';
STACK      : 'stack';
STATIC     : 'static';
SUPER      : 'super';
SWITCH     : 'switch';
THIS       : 'this';
THROW      : 'throw';
THROWS     : 'throws';
TRUE       : 'true';
TRY        : 'try';
VIEW       : 'view';
WHILE      : 'while';
YIELD      : 'yield';

MODIFIER
  : 'public' | 'protected' | 'private' | 'abstract' | 'final' | 'const' | 'async' | 'native'
  | 'transient' | 'volatile' | 'strictfp' | 'sealed' | 'non-sealed'
  ;

PRIMITIVE
  : 'void' | 'boolean' | 'char'
  | 'u'? 'int' ('8' | '16' | '32' | '64' | '128')
  | 'float' ('16' | '32' | '64' | '128' | '4e2m1' | '6e2m3' | '6e3m2' | ('8e4m3' | '8e5m2') 'fnuz'?)
  ;

RESERVED : 'assert' | 'goto' | 'structure';

NAME : [a-zA-Z_$] [a-zA-Z0-9_$]*;

INTEGER : (Digits | '0' [xX] HexDigits | '0' [bB] [01] ([01_]* [01])?) [lL]?;

FLOAT
  : (Digits '.' Digits? | '.' Digits) Exponent? [fFdD]?
  | Digits (Exponent [fFdD]? | [fFdD])
  | '0' [xX] (HexDigits '.'? | HexDigits? '.' HexDigits) [pP] [+-]? Digits [fFdD]?
  ;

// Literals checks the escapes, and that a character literal holds one character.
CHARACTER  : '\'' (~['\\\r\n] | Escape)* '\'';
STRING     : StringStart '"';
TEXT_BLOCK : TextBlockStart '"""';

UNTERMINATED_STRING : StringStart | TextBlockStart;

LPAREN    : '(';
RPAREN    : ')';
LBRACE    : '{';
RBRACE    : '}';
LBRACKET  : '[';
RBRACKET  : ']';
SEMICOLON : ';';
COMMA     : ',';
DOT       : '.';
ELLIPSIS  : '...';
AT        : '@';
COLON     : ':';
COLONS    : '::';
ARROW     : '->';
QUESTION  : '?';

SHARP           : '#';
SHARP_ASSIGN    : '#=';
ASSIGN          : '=';
COMPOUND_ASSIGN : ([-+*/%&|^] | '<<' | '>>' | '>>>') '=';

// A shift is adjacent `<` or `>` tokens, so that type arguments can close one at a time.
LESS          : '<';
GREATER       : '>';
LESS_EQUAL    : '<=';
GREATER_EQUAL : '>=';
EQUAL         : '==';
NOT_EQUAL     : '!=';
AND_AND       : '&&';
BAR_BAR       : '||';
INCREMENT     : '++';
DECREMENT     : '--';
PLUS          : '+';
MINUS         : '-';
STAR          : '*';
SLASH         : '/';
PERCENT       : '%';
AMPERSAND     : '&';
BAR           : '|';
CARET         : '^';
BANG          : '!';
TILDE         : '~';

UNEXPECTED : .;

fragment Digits         : [0-9] ([0-9_]* [0-9])?;
fragment HexDigits      : [0-9a-fA-F] ([0-9a-fA-F_]* [0-9a-fA-F])?;
fragment Exponent       : [eE] [+-]? Digits;
fragment Escape         : '\\' ~[\r\n];
fragment StringStart    : '"' (~["\\\r\n] | Escape)*;
fragment TextBlockStart : '"""' [ \t]* [\r\n] ('"'? '"'? (~["\\] | '\\' .))*;
