// The syntax of Cajeta. Every decision needs one token, so the parser never predicts or backs up.
//
// Where the language needs more, an action asks Lookahead, which may put a marker token before the
// next real one. The marker END always follows `end()`: it says that what stands before it takes all
// that it can, as an `if` takes the nearest `else`.
//
// No parse tree is kept: the builders read the labels.
parser grammar CajetaParser;

options {
  tokenVocab = CajetaLexer;
  superClass = GuidedParser;
  contextSuperClass = NestedContext;
}

tokens {
  END, AT_DECLARATION, AT_CONSTRUCTOR, AT_METHOD, AT_ARGUMENTS, AT_FUNCTION_TYPE,
  AT_TYPE, AT_BLOCK, AT_SWITCH, AT_LABEL, AT_FOR_EACH, AT_CAST, AT_LAMBDA, AT_UNTYPED
}

// Declarations

compilationUnit : {ahead.declaration();} (items+=item {ahead.declaration();})* EOF;

item
  : 'import' isStatic='static'? imported=qualifiedName (DOT_BEFORE_STAR wildcard='*')? ';'
  | AT_DECLARATION mods=modifiers ('package' packageName=qualifiedName ';' | declared=declaration)
  | script=statement
  ;

qualifiedName : parts+=NAME ('.' parts+=NAME)*;

modifiers
  : {ahead.modifier();}
    ((keywords+=(MODIFIER | 'static' | 'default') | annotations+=annotation) {ahead.modifier();})*
  ;

annotation
  : '@' name=qualifiedName {ahead.annotationArguments();}
    (AT_ARGUMENTS '(' (pairs+=annotationPair (',' pairs+=annotationPair)*)? ')')?
  ;

annotationPair : {ahead.annotationKey();} (AT_LABEL key=NAME ('=' | ':'))? value=annotationValue;

annotationValue
  : {ahead.block();}
    ( nested=annotation
    | AT_BLOCK '{' (list+=annotationValue (',' list+=annotationValue)* TRAILING_COMMA?)? '}'
    | value=expression
    )
  ;

member : mods=modifiers declared=declaration | ';';

declaration
  : {ahead.constructor();}
    ( nested=typeDeclaration
    | initializer=block
    | (AT_CONSTRUCTOR | destructor='~') name=NAME rest=methodRest
    | result=markedType {ahead.method();}
      ( AT_METHOD name=NAME generics=typeParameters? rest=methodRest
      | operator='operator' symbol=operatorSymbol rest=methodRest
      | fields=declarators ';'
      )
    )
  ;

typeDeclaration
  : kind=('class' | 'interface' | 'record' | 'view' | 'annotation') name=NAME header=typeHeader
    '{' body=members '}'
  | kind='enum' name=NAME header=typeHeader '{' constants=enumConstants (';' body=members)? '}'
  ;

typeHeader
  : generics=typeParameters?
    ('extends' parents=types)? ('implements' interfaces=types)? ('permits' types)?
  ;

members : list+=member*;

enumConstants : (list+=enumConstant (',' list+=enumConstant)*)? TRAILING_COMMA?;

enumConstant : annotation* name=NAME args=arguments? ('{' body=members '}')?;

operatorSymbol
  : binaryOperator | '=' | COMPOUND_ASSIGN | '++' | '--' | '!' | '~' | '[' ']' '='? | '#' '[' ']'
  ;

methodRest
  : '(' (formals+=parameter (',' formals+=parameter)*)? ')' ('throws' thrown=types)?
    (body=methodBody | ('default' annotationValue)? ';')
  ;

// A rule of its own, because an error inside it costs only the body.
methodBody : body=block;

parameter
  : mods=modifiers declared=markedType varargs='...'? name=NAME dimensions+=dimension*
    ('=' value=expression)?
  ;

declarators : list+=declarator (',' list+=declarator)*;

declarator : name=NAME dimensions+=dimension* (operator=('=' | '#=') value=expression)?;

// Types

typeParameters : '<' list+=typeParameter (',' list+=typeParameter)* '>';

typeParameter
  : annotation* retired='#'? (constant=PRIMITIVE name=NAME | name=NAME)
    ('extends' bounds+=type ('&' bounds+=type)*)? ('=' fallback=typeArgument)?
  ;

markedType : mark=('#' | '^')? marked=type;

types : list+=type (',' list+=type)*;

type
  : {ahead.functionType();}
    ( AT_FUNCTION_TYPE '(' parameters=types? ')' '->' result=markedType
    | element=elementType dimensions+=dimension*
    )
  ;

elementType : keyword=PRIMITIVE | name=qualifiedName args=typeArguments? | '(' wrapped=type ')';

dimension : '[' size=expression? ']';

typeArguments : '<' (list+=typeArgument (',' list+=typeArgument)*)? '>';

typeArgument
  : retired='#'? given=type
  | constant=INTEGER
  | '?' (direction=('extends' | 'super') bound=type)?
  ;

// Statements

block : '{' body=statements '}';

statements : {ahead.declaration();} (list+=blockStatement {ahead.declaration();})*;

blockStatement
  : AT_DECLARATION mods=modifiers (nested=typeDeclaration | variables=localVariables ';')
  | plain=statement
  ;

localVariables : retired='#'? declared=type names=declarators;

statement
  : {ahead.statement();}
    ( value=expression ';'
    | AT_BLOCK body=block
    | AT_SWITCH selection=switchBlock
    | AT_LABEL label=NAME ':' inner=statement
    | choice=ifStatement
    | loop=forStatement
    | attempt=tryStatement
    | keyword='while' '(' value=expression ')' inner=statement
    | keyword='do' inner=statement 'while' '(' value=expression ')' ';'
    | keyword='return' (transfer='#='? value=expression)? ';'
    | keyword=('throw' | 'yield') value=expression ';'
    | keyword=('break' | 'continue') label=NAME? ';'
    | keyword='scope' body=block
    | keyword=';'
    )
  ;

ifStatement : branches+=branch (ELSE_BEFORE_IF branches+=branch)* ('else' otherwise=statement)?;

branch : 'if' '(' condition=expression ')' then=statement {ahead.end();} END;

forStatement
  : 'for' '(' {ahead.forHeader();}
    ( AT_FOR_EACH bound+=loopVariable (',' bound+=loopVariable)? ':' source=expression
    | (AT_DECLARATION mods=modifiers variables=localVariables | initializers=expressions)?
      ';' condition=expression? ';' updates=expressions?
    )
    ')' body=statement
  ;

loopVariable : modifiers retired='#'? declared=type name=NAME;

tryStatement : 'try' body=block catches+=catchClause* ('finally' finalizer=block)?;

catchClause : 'catch' '(' modifiers caught+=type ('|' caught+=type)* name=NAME ')' body=block;

switchBlock : 'switch' '(' subject=expression ')' '{' cases+=switchCase* '}';

switchCase
  : {ahead.caseArrow();} ('case' labels=expressions | 'default')
    (':' body=statements | CASE_ARROW arm=statement)
  ;

// Expressions

expressions : list+=expression (',' list+=expression)*;

// The operators form a flat list, however long; OperatorChain gives them their precedence.
expression : first=operand links+=link*;

link
  : (operator=binaryOperator | assignment=('=' | '#=' | COMPOUND_ASSIGN)) right=operand
  | '?' ifTrue=expression ':' right=operand
  | 'instanceof' tested=type binding=NAME? {ahead.end();} END
  ;

binaryOperator
  : '<' second='<'?
  | '>' (second='>' third='>'?)?
  | ('*' | '/' | '%' | '+' | '-' | '<=' | '>=' | '==' | '!=' | '&' | '^' | '|' | '&&' | '||')
  ;

operand
  : {ahead.operand();} (prefixes+=prefix {ahead.operand();})*
    (AT_LAMBDA function=lambda | head=primary suffixes+=suffix*)
  ;

prefix
  : ('#' | '+' | '-' | '!' | '~' | '++' | '--' | 'await' | 'spawn' | 'detach')
  | AT_CAST '(' cast=type ')'
  ;

suffix
  : '.' name=(NAME | 'spawn') {ahead.call();} (AT_ARGUMENTS call=callRest)?
  | '::' name=(NAME | 'spawn' | 'heap')
  | DOT_BEFORE_CLASS 'class'
  | '[' index=expression (':' limit=expression)? ']'
  | args=arguments
  | ('++' | '--')
  ;

primary
  : name=NAME {ahead.call();} (AT_ARGUMENTS call=callRest)?
  | literal=(INTEGER | FLOAT | CHARACTER | STRING | TEXT_BLOCK | 'true' | 'false' | 'null')
  | self=('this' | 'super') {ahead.parentSelector();} (AT_ARGUMENTS '<' selected=type '>')?
  | '(' inner=expression ')'
  | placement=('heap' | 'stack' | SHARED) (created=creation | list=brackets | aggregate=braces)
  | list=brackets
  | aggregate=braces
  | (AT_TYPE named=type | keyword=PRIMITIVE) aggregate=braces? {ahead.end();} END
  | selection=switchBlock
  ;

callRest : generics=typeArguments? args=arguments;

arguments : '(' (list+=argument (',' list+=argument)*)? ')';

argument : {ahead.label();} (AT_LABEL label=NAME ':')? value=expression;

creation
  : element=elementType
    ( args=arguments ('{' body=members '}')?
    | dimensions+=dimension+ aggregate=braces? {ahead.end();} END
    | aggregate=braces
    )
  ;

braces : '{' (list+=argument (',' list+=argument)* TRAILING_COMMA?)? '}';

brackets : '[' (emptyMap=':' | list+=entry (',' list+=entry)* TRAILING_COMMA?)? ']';

entry : key=expression (':' value=expression)?;

lambda
  : ('[' (captures+=capture (',' captures+=capture)*)? ']')?
    (only=NAME | '(' (formals+=lambdaParameter (',' formals+=lambdaParameter)*)? ')')
    '->' {ahead.block();} (AT_BLOCK body=block | value=expression {ahead.end();} END)
  ;

capture : moves='#'? name=(NAME | 'this');

lambdaParameter : {ahead.untypedParameter();} (AT_UNTYPED name=NAME | typed=parameter);
