//! Rewrites some elements of an XML text, and copies all else to the byte.

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

pub struct Element<'a> {
    pub tag: BytesStart<'a>,
    /// What stands between its tags.
    pub inner: &'a str,
    /// All of it.
    pub text: &'a str,
}

pub fn text(part: &[u8]) -> Option<&str> {
    Some(str::from_utf8(part).ok()?.trim_start_matches('\u{feff}'))
}

/// `xml` with `new` text for each outermost element that has one of these local `names`.
pub fn rewrite<'a>(
    xml: &'a str,
    names: &[&str],
    mut new: impl FnMut(Element<'a>) -> String,
) -> String {
    let mut reader = Reader::from_str(xml);
    let mut out = String::new();
    let mut copied = 0;
    let is_wanted = |tag: &BytesStart| names.contains(&tag.local_name().as_ref());
    loop {
        let start = reader.buffer_position() as usize;
        let (tag, inner) = match reader.read_event() {
            Ok(Event::Empty(tag)) if is_wanted(&tag) => (tag, ""),
            Ok(Event::Start(tag)) if is_wanted(&tag) => match reader.read_to_end(tag.name()) {
                Ok(span) => (tag, &xml[span.start as usize..span.end as usize]),
                Err(_) => break,
            },
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => continue,
        };
        out += &xml[copied..start];
        copied = reader.buffer_position() as usize;
        let text = &xml[start..copied];
        out += &new(Element { tag, inner, text });
    }
    out + &xml[copied..]
}

/// As [`rewrite`], only to look.
pub fn visit<'a>(xml: &'a str, names: &[&str], mut look: impl FnMut(Element<'a>)) {
    rewrite(xml, names, |element| {
        look(element);
        String::new()
    });
}

impl Element<'_> {
    pub fn is(&self, local_name: &str) -> bool {
        self.tag.local_name().as_ref() == local_name
    }

    /// Such as `x:`, or nothing.
    pub fn prefix(&self) -> String {
        let prefix = self.tag.name().prefix();
        prefix.map_or(String::new(), |prefix| format!("{}:", prefix.as_ref()))
    }

    /// With other contents, `without` the attributes of these local names, and with those `added`.
    pub fn rebuilt(&self, without: &[&str], added: &str, inner: &str) -> String {
        let name = self.tag.name();
        let name: &str = name.as_ref();
        let mut text = format!("<{name}");
        for attribute in self.tag.attributes().flatten() {
            if !without.contains(&attribute.key.local_name().as_ref()) {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                let key: &str = attribute.key.as_ref();
                text += &format!(" {key}=\"{}\"", escape(value.unwrap_or_default()));
            }
        }
        let gap = if added.is_empty() { "" } else { " " };
        format!("{text}{gap}{added}>{inner}</{name}>")
    }
}
