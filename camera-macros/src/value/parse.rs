//! From tokens to a [`Value`]. A mistake is reported and becomes `Invalid`.

use super::{Field, Number, Piece, StructValue, Value, ValueKind};
use crate::report::Report;
use crate::tokens::{
    Extent, angle_len, group, is_punct, is_word, plain_name, split_commas, starts_with, stream,
    trees, ungrouped,
};
use proc_macro2::{Delimiter, Group, Span, TokenTree};
use syn::parse::Parser;

/// Words after which `(..)` is no argument list.
const KEYWORDS: [&str; 8] = [
    "if", "else", "match", "while", "in", "return", "as", "const",
];

/// Reads one whole value. `after` is the token that a missing value is reported at.
pub fn parse(tokens: &[TokenTree], after: Span, report: &mut Report) -> Value {
    let flat = ungrouped(tokens);
    let extent = Extent::of(&flat, after);
    let single = |delimiter| group(flat.first(), delimiter).filter(|_| flat.len() == 1);
    let kind = if flat.is_empty() {
        report.error(after, "expected a value after this");
        ValueKind::Invalid
    } else if let Some(number) = Number::read(&flat) {
        number.map_or_else(
            |message| {
                report.error(extent, message);
                ValueKind::Invalid
            },
            ValueKind::Number,
        )
    } else if let Some(parens) = single(Delimiter::Parenthesis) {
        let mut values = parse_all(parens, report);
        match values.len() {
            1 => return values.remove(0),
            _ => ValueKind::Vector(values),
        }
    } else if let Some(brackets) = single(Delimiter::Bracket).filter(|group| !is_repeat(group)) {
        ValueKind::List(parse_all(brackets, report))
    } else if is_struct_literal(&flat) {
        parse_struct(&flat, report).map_or(ValueKind::Invalid, ValueKind::Struct)
    } else if is_chain(&flat) {
        pieces(&flat, report).map_or(ValueKind::Invalid, ValueKind::Chain)
    } else {
        pieces(&with_precedence(tokens), report).map_or(ValueKind::Invalid, ValueKind::Rust)
    };
    Value { kind, extent }
}

/// Reads `Type` or `Type { .. }`. If the tokens are neither, it reports nothing and gives `None`.
pub fn parse_struct(tokens: &[TokenTree], report: &mut Report) -> Option<StructValue> {
    let tokens = ungrouped(tokens);
    let (path, rest) = tokens.split_at(path_len(&tokens)?);
    let mut value = StructValue {
        path: path.to_vec(),
        fields: Vec::new(),
        base: None,
    };
    if !rest.is_empty() {
        let braces = group(rest.first(), Delimiter::Brace).filter(|_| rest.len() == 1)?;
        for entry in split_commas(&trees(braces.stream())) {
            parse_field(entry, &mut value, report);
        }
    }
    Some(value)
}

/// The length of the path that the tokens start with, such as `stages::Track::<64>`.
pub fn path_len(tokens: &[TokenTree]) -> Option<usize> {
    let mut len = if starts_with(tokens, "::") { 2 } else { 0 };
    loop {
        if !matches!(tokens.get(len), Some(TokenTree::Ident(_))) {
            return None;
        }
        len += 1;
        if starts_with(&tokens[len..], "::") && is_punct(tokens.get(len + 2), '<') {
            len += 2 + angle_len(&tokens[len + 2..])?;
        }
        if !starts_with(&tokens[len..], "::") {
            break;
        }
        len += 2;
    }
    let parse_path = <syn::Path as syn::parse::Parse>::parse;
    parse_path
        .parse2(stream(&tokens[..len]))
        .is_ok()
        .then_some(len)
}

fn parse_field(entry: &[TokenTree], value: &mut StructValue, report: &mut Report) {
    let extent = Extent::of(entry, Span::call_site());
    if starts_with(entry, "..") {
        if value.base.is_some() {
            report.error(extent, "only one `..PRESET` can be given");
        } else if entry.len() > 2 {
            let base = parse(&entry[2..], extent.last, report);
            value.base = base.is_valid().then(|| Box::new(base));
        }
        return;
    }
    let (name, tokens) = match entry {
        [TokenTree::Ident(name), colon, rest @ ..] if is_punct(Some(colon), ':') => (name, rest),
        [TokenTree::Ident(name), equals, rest @ ..] if is_punct(Some(equals), '=') => {
            report.error(
                equals.span(),
                format!("write `{name}: value`, with a colon"),
            );
            (name, rest)
        }
        [TokenTree::Ident(name), ..] => {
            report.error(name, format!("expected `{name}: value`"));
            return value.fields.push(Field {
                name: name.clone(),
                value: Value {
                    kind: ValueKind::Invalid,
                    extent,
                },
            });
        }
        _ => return report.error(extent, "expected a parameter, as in `name: value`"),
    };
    if syn::parse2::<syn::Ident>(stream(&entry[..1])).is_err() {
        return report.error(
            name,
            format!("`{name}` is a keyword, so it cannot be a parameter"),
        );
    }
    if let Some(first) = value
        .fields
        .iter()
        .find(|field| plain_name(&field.name) == plain_name(name))
    {
        report.error(name, format!("`{name}` is given twice; remove one"));
        return report.error(&first.name, format!("`{name}` is first given here"));
    }
    let next_field = (1..tokens.len()).find(|&index| starts_entry(tokens, index));
    let (tokens, next) = tokens.split_at(next_field.unwrap_or(tokens.len()));
    value.fields.push(Field {
        name: name.clone(),
        value: parse(tokens, name.span(), report),
    });
    if let Some(next_name) = next.first() {
        report.error(
            next_name.span(),
            format!("expected a comma before `{next_name}`"),
        );
        parse_field(next, value, report);
    }
}

/// Whether `name:` stands at this index, which no expression has outside its brackets.
pub fn starts_entry(tokens: &[TokenTree], index: usize) -> bool {
    matches!(tokens.get(index), Some(TokenTree::Ident(_)))
        && is_punct(tokens.get(index + 1), ':')
        && !starts_with(&tokens[index + 1..], "::")
}

fn parse_all(group: &Group, report: &mut Report) -> Vec<Value> {
    let tokens = trees(group.stream());
    let parts = split_commas(&tokens).into_iter();
    parts
        .map(|part| parse(part, group.span(), report))
        .collect()
}

/// `[0.0; 3]`
fn is_repeat(brackets: &Group) -> bool {
    brackets
        .stream()
        .into_iter()
        .any(|token| is_punct(Some(&token), ';'))
}

fn is_struct_literal(tokens: &[TokenTree]) -> bool {
    group(tokens.last(), Delimiter::Brace).is_some() && path_len(tokens) == Some(tokens.len() - 1)
}

fn is_chain(tokens: &[TokenTree]) -> bool {
    let is_literal = matches!(tokens, [TokenTree::Literal(_)]);
    let is_bool = tokens.len() == 1
        && ["true", "false"]
            .iter()
            .any(|word| is_word(tokens.first(), word));
    let Some(mut index) = path_len(tokens) else {
        return is_literal || is_bool;
    };
    while index < tokens.len() {
        let is_name =
            |token| syn::parse2::<syn::Ident>(stream(std::slice::from_ref(token))).is_ok();
        if group(tokens.get(index), Delimiter::Parenthesis).is_some() {
            index += 1;
        } else if is_punct(tokens.get(index), '.') && tokens.get(index + 1).is_some_and(is_name) {
            index += 2;
        } else {
            return false;
        }
    }
    true
}

/// Puts a `macro_rules!` fragment that is an operand in parentheses, which rustc would drop.
fn with_precedence(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let visible = |token: &TokenTree| {
        let inner = ungrouped(std::slice::from_ref(token));
        if inner.len() <= 1 || path_len(&inner) == Some(inner.len()) {
            return inner;
        }
        let mut parens = Group::new(Delimiter::Parenthesis, stream(&inner));
        parens.set_span(crate::tokens::generated_at(token.span()));
        vec![parens.into()]
    };
    match tokens {
        [TokenTree::Group(whole)] if whole.delimiter() == Delimiter::None => {
            with_precedence(&trees(whole.stream()))
        }
        _ => tokens.iter().flat_map(visible).collect(),
    }
}

/// Finds the argument lists in plain Rust, where the conveniences apply again.
fn pieces(tokens: &[TokenTree], report: &mut Report) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let parens = group(Some(token), Delimiter::Parenthesis);
        pieces.push(match parens.filter(|_| ends_in_callee(&tokens[..index])) {
            Some(arguments) => Piece::Arguments(arguments.span(), parse_all(arguments, report)),
            None if has_unit_operand(token, report) => return None,
            None => Piece::Token(token.clone()),
        });
    }
    Some(pieces)
}

fn ends_in_callee(tokens: &[TokenTree]) -> bool {
    match tokens.last() {
        Some(TokenTree::Ident(name)) => !KEYWORDS.iter().any(|keyword| name == keyword),
        closing if is_punct(closing, '>') => (2..tokens.len()).any(|start| {
            starts_with(&tokens[start - 2..], "::")
                && angle_len(&tokens[start..]) == Some(tokens.len() - start)
        }),
        _ => false,
    }
}

/// Reports a number with a unit in the midst of plain Rust, where rustc would only call it invalid.
fn has_unit_operand(token: &TokenTree, report: &mut Report) -> bool {
    if let TokenTree::Group(group) = token {
        return group
            .stream()
            .into_iter()
            .any(|inner| has_unit_operand(&inner, report));
    }
    let message = match Number::read(std::slice::from_ref(token)) {
        Some(Ok(Number::Measured(..))) => format!(
            "`{token}` must be a whole value or argument; to compute with it, write \
             `Seconds::new(2.0 * 0.25)` or `Angle::degrees(2.0 * 30.0)`"
        ),
        Some(Err(message)) => message,
        _ => return false,
    };
    report.error(token.span(), message);
    true
}
