//! A record as SGF.

use crate::gomoku::record::{Node, Record, property};

const NODES_PER_LINE: usize = 12;

pub fn write(record: &Record) -> String {
    let tree = &record.tree;
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", record.size().side());
    write_properties(&mut text, tree.root());
    let mut on_line = NODES_PER_LINE;
    for node in tree.nodes().skip(1) {
        if on_line == NODES_PER_LINE || node.has_siblings() {
            text.push('\n');
            on_line = 0;
        }
        on_line += 1;
        text += if node.has_siblings() { "(;" } else { ";" };
        write_properties(&mut text, node);
        if node.children().next().is_none() {
            close_variations(&mut text, node);
        }
    }
    text + ")\n"
}

fn write_properties(text: &mut String, node: Node<'_>) {
    for property in node.written().filter(|property| !property::FILE.contains(&property.name)) {
        if !property.continues {
            text.push_str(property.name);
        }
        text.extend(["[", property.value, "]"]);
    }
}

/// Closes every variation that ends with this leaf.
fn close_variations(text: &mut String, leaf: Node<'_>) {
    for node in leaf.lineage().filter(|node| node.has_siblings()) {
        text.push(')');
        if node.next_sibling().is_some() {
            break;
        }
    }
}
