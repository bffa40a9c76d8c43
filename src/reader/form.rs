//! Settles how a file is written, from its first 64 KiB.

use super::{
    Alphabet, ReadError,
    alphabet::Cell,
    source::{first_line, line_ending},
};

pub(super) const HEAD: usize = 64 << 10;
/// More rows than this would not change the verdict on how cells are separated.
const ROWS_TO_COMPARE: usize = 64;

pub(super) enum Form {
    Lines(Layout),
    Array { strings: Layout, outer_brackets: bool },
    MovingAi(&'static Alphabet),
    Object,
}

/// How the cells of a row stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    SideBySide,
    /// With spaces, tabs, commas or semicolons between them.
    Apart,
    /// Spaces are free cells, from column `margin` on, and in every second column if `spaced`.
    /// Spaces outside the outer wall of a `framed` maze are no part of it.
    Drawn {
        margin: usize,
        spaced: bool,
        framed: bool,
    },
}

pub(super) fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';')
}

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

pub(super) fn is_filler(byte: u8) -> bool {
    is_separator(byte) || is_quote(byte)
}

pub(super) fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{')
}

pub(super) fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}')
}

/// The offset at which the board starts, and its form.
pub(super) fn settle(text: &[u8], alphabet: &'static Alphabet) -> Result<(usize, Form), ReadError> {
    let head = &text[..text.len().min(HEAD)];
    if memchr::memchr(0, head).is_some() {
        return Err(ReadError::new("this is a binary file, not text: save the board as UTF-8 text or CSV"));
    }
    if is_object(head) {
        return Ok((0, Form::Object));
    }
    let (mut last_title, mut spaces_from) = (None, None);
    for (number, (start, line)) in (1..).zip(lines(head)) {
        if trim(line).is_empty() {
            spaces_from = spaces_from.or((!line.is_empty()).then_some(start));
            continue;
        }
        if let Some(bracket) = array_start(&head[start..]) {
            return Ok((start + bracket, array_form(&head[start + bracket..], alphabet)));
        }
        if let Some(map) = alphabet.moving_ai.filter(|_| is_type_line(&head[start..])) {
            return Ok((start, Form::MovingAi(map)));
        }
        if field(line, alphabet).is_some() {
            spaces_from = None;
        } else if start + line.len() < HEAD && is_title(line, alphabet) {
            if is_spoiled_row(line, alphabet) {
                return Err(mistyped(number, line, Layout::Apart, alphabet));
            }
            (last_title, spaces_from) = (Some((number, line)), None);
        } else {
            let is_row = |line: &&[u8]| field(line, alphabet).is_none();
            let rows: Vec<_> = lines(&head[start..]).map(|(_, line)| line).take_while(is_row).collect();
            let layout = layout(&rows, alphabet);
            last_title
                .map_or(Ok(()), |(number, title)| check_title(number, title, &rows, layout, alphabet))?;
            let blank_rows = spaces_from.filter(|_| matches!(layout, Layout::Drawn { framed: false, .. }));
            return Ok((blank_rows.unwrap_or(start), Form::Lines(layout)));
        }
    }
    // With no row in sight, the last title was probably meant as one, and reading it names the bad symbol.
    let start = last_title.map_or(0, |(_, title)| title.as_ptr().addr() - head.as_ptr().addr());
    Ok((start, Form::Lines(Layout::SideBySide)))
}

/// Each line with its offset.
fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, line) = (next, first_line(&text[next..]));
        next += line.len() + line_ending(&text[start + line.len()..]).len();
        (next > start).then_some((start, line))
    })
}

fn trim(line: &[u8]) -> &[u8] {
    let end = line.iter().rposition(|&byte| !is_filler(byte)).map_or(0, |last| last + 1);
    &line[line[..end].iter().take_while(|&&byte| is_filler(byte)).count()..end]
}

fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| is_filler(byte)).filter(|token| !token.is_empty())
}

/// The name and the value, if `text` starts with a line `name: value`.
#[inline]
pub(super) fn field<'a>(text: &'a [u8], alphabet: &Alphabet) -> Option<(&'a [u8], &'a [u8])> {
    let text = &text[text.iter().take_while(|&&byte| is_filler(byte)).count()..];
    if !text.first()?.is_ascii_alphabetic() {
        return None;
    }
    let colon = text.iter().position(|byte| !byte.is_ascii_alphanumeric() && !b" _-".contains(byte))?;
    let name = text[..colon].trim_ascii();
    // A name made of cells alone is a row with a stray colon.
    (text[colon] == b':' && alphabet.foreign_letters(name) > 0)
        .then(|| (name, trim(first_line(&text[colon + 1..]))))
}

fn is_title(line: &[u8], alphabet: &Alphabet) -> bool {
    alphabet.foreign_letters(line) > 0
}

/// Refuses a title that is one slip away from being the first row.
fn check_title(
    number: u64,
    title: &[u8],
    rows: &[&[u8]],
    layout: Layout,
    alphabet: &Alphabet,
) -> Result<(), ReadError> {
    let length = |line: &[u8]| match layout {
        Layout::Apart => tokens(line).count(),
        Layout::SideBySide => String::from_utf8_lossy(trim(line)).chars().count(),
        Layout::Drawn { .. } => String::from_utf8_lossy(line.trim_ascii_end()).chars().count(),
    };
    let (title_length, is_cell) = (length(title), |&byte: &u8| alphabet.cell(byte).is_some());
    // Where rows may be short, their length says nothing, but a title is not made of dots and hashes.
    let is_short_row = alphabet.ragged
        && title.iter().all(|byte| is_cell(byte) || byte.is_ascii_alphabetic())
        && title.iter().any(|byte| is_cell(byte) && byte.is_ascii_punctuation());
    if alphabet.foreign_letters(title) == 1
        && (is_short_row || rows.iter().any(|row| length(row) == title_length))
    {
        return Err(mistyped(number, title, layout, alphabet));
    }
    Ok(())
}

/// Whether a line with a foreign word is a row of a table all the same, like `true,flase,true`.
fn is_spoiled_row(line: &[u8], alphabet: &Alphabet) -> bool {
    let (cells, others): (Vec<_>, Vec<_>) = tokens(line).partition(|token| alphabet.token(token).is_some());
    let is_table = trim(line).iter().any(|&byte| is_delimiter(byte) || byte == b'\t');
    let has_boolean = cells.iter().any(|cell| cell.len() > 1);
    (has_boolean && cells.len() >= others.len()) || (is_table && cells.len() >= 2 * others.len())
}

/// The error for the first foreign letter or word of a line.
fn mistyped(number: u64, line: &[u8], layout: Layout, alphabet: &Alphabet) -> ReadError {
    let text = String::from_utf8_lossy(line);
    let is_wrong = |part: &&str| is_title(part.as_bytes(), alphabet);
    let wrong = match layout {
        Layout::Apart => {
            text.split(|symbol: char| symbol.is_ascii() && is_filler(symbol as u8)).find(is_wrong)
        }
        _ => text.matches(|_| true).find(is_wrong),
    };
    let wrong = wrong.unwrap_or(&text);
    let column = text[..wrong.as_ptr().addr() - text.as_ptr().addr()].chars().count() as u64 + 1;
    ReadError::at((number, column), alphabet.unknown(wrong))
}

fn layout(rows: &[&[u8]], alphabet: &Alphabet) -> Layout {
    if let Some(drawn) = drawing(rows, alphabet) {
        return drawn;
    }
    // The majority decides, so that one stray space is reported where it is.
    let sample = rows.iter().map(|row| trim(row)).filter(|row| row.len() > 1).take(ROWS_TO_COMPARE);
    let is_apart = |row: &[u8]| row.iter().any(|&byte| is_separator(byte)) || alphabet.token(row).is_some();
    let votes: isize = sample.map(|row| if is_apart(row) { 1 } else { -1 }).sum();
    if votes > 0 { Layout::Apart } else { Layout::SideBySide }
}

/// The layout of a board drawn with `#` and spaces, and with no symbol for a free cell.
fn drawing(rows: &[&[u8]], alphabet: &Alphabet) -> Option<Layout> {
    let rules_out = |byte: u8| byte != b' ' && (is_filler(byte) || alphabet.cell(byte) == Some(Cell::Off));
    if !alphabet.is_drawable()
        || rows.iter().any(|row| row.iter().any(|&byte| byte != b'#' && rules_out(byte)))
    {
        return None;
    }
    let has = |symbol: u8| rows.iter().any(|row| row.contains(&symbol));
    let inked: Vec<_> = rows.iter().map(|row| row.trim_ascii_end()).filter(|row| !row.is_empty()).collect();
    let blank_inside = rows.iter().rposition(|row| !row.is_empty()).is_some_and(|last| last >= inked.len());
    if !has(b'#') || !(has(b' ') || blank_inside) {
        return None;
    }
    let indent = inked.iter().map(|row| row.len() - row.trim_ascii_start().len()).min()?;
    let spaced = inked.iter().any(|row| row.trim_ascii().len() > 1)
        && inked.iter().all(|row| row.iter().skip(indent + 1).step_by(2).all(|&byte| byte == b' '));
    let mostly = |count: usize, of: usize| count * 2 > of;
    let top = &inked[0][indent..];
    let framed = !alphabet.ragged
        && mostly(inked.iter().filter(|row| row[indent] == b'#').count(), inked.len())
        && mostly(memchr::memchr_iter(b'#', top).count() << usize::from(spaced), top.len())
        && inked.iter().all(|row| row.len() <= inked[0].len());
    let margin = if framed { indent } else { indent % 2 * usize::from(spaced) };
    Some(Layout::Drawn { margin, spaced, framed })
}

/// Whether `text` starts with `type NAME`, and then the height or the width of a Moving AI map.
fn is_type_line(text: &[u8]) -> bool {
    let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let is = |word: Option<&[u8]>, names: &[&str]| {
        word.is_some_and(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes())))
    };
    is(words.next(), &["type"]) && (is(words.next(), &["octile"]) || is(words.next(), &["height", "width"]))
}

/// Whether `text` starts like `{"name":`.
fn is_object(text: &[u8]) -> bool {
    let Some(inside) = text.trim_ascii_start().strip_prefix(b"{") else { return false };
    let mut parts = inside.trim_ascii_start().splitn(3, |&byte| byte == b'"');
    parts.next() == Some(b"") && parts.nth(1).is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
}

/// Where an array opens in the first line of `text`, perhaps after a declaration.
fn array_start(text: &[u8]) -> Option<usize> {
    let line = first_line(text);
    memchr::memchr2_iter(b'[', b'{', line).find(|&bracket| {
        let inside = text[bracket + 1..].trim_ascii_start();
        let opens_rows =
            inside.first().is_some_and(|&byte| is_opener(byte) || is_quote(byte) || byte == b'/');
        opens_rows || line[..bracket].trim_ascii().is_empty()
    })
}

fn array_form(text: &[u8], alphabet: &Alphabet) -> Form {
    let strings: Vec<_> = text.split(|&byte| is_quote(byte)).skip(1).step_by(2).take(HEAD).collect();
    let strings_are_cells = strings.first().is_some_and(|first| alphabet.token(first).is_some());
    let first_closer = text.iter().position(|&byte| is_closer(byte)).unwrap_or(text.len());
    let nested = text[1..first_closer].iter().any(|&byte| is_opener(byte));
    let list_follows = text[first_closer..].iter().any(|&byte| is_opener(byte));
    let outer_brackets = nested || !(strings.is_empty() || (strings_are_cells && list_follows));
    let strings = match layout(&strings, alphabet) {
        Layout::Drawn { spaced, .. } => Layout::Drawn { margin: 0, spaced, framed: false },
        other => other,
    };
    Form::Array { strings, outer_brackets }
}
