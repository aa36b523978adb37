//! Takes the path as an argument.

fn main() {
    let path = std::env::args().nth(1).expect("name a text");
    let text = std::fs::read_to_string(path).unwrap().to_lowercase();
    let text = text.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue").replace('ß', "ss");
    let values: Vec<usize> = text.bytes().filter(u8::is_ascii_lowercase).map(|letter| usize::from(letter - b'a' + 1)).collect();
    let hops = |start| std::iter::successors(Some(start), |&at: &usize| Some(at + values.get(at)?)).count();
    println!("{} wins", if hops(0) <= hops(1) { "Bela" } else { "Amira" });
}
