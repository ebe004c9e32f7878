//! The shell and the binder agree on what is inside a quote.

use mudverb::prelude::*;

#[derive(Default)]
struct Desk(Vec<String>);

impl Game for Desk {
    type Id = ();
    const SYNTAX: Syntax = Syntax::new().comment("//").prefix('!');

    fn tell(&mut self, (): (), text: &str) {
        self.0.push(text.into());
    }
}

#[command(role = anyone, pattern = "{who}:{text}")]
fn note(cx: &mut Cx<Desk>, who: &str, text: &str) {
    cx.reply(format!("note({who}|{text})"));
}

#[command(role = anyone)]
fn link(cx: &mut Cx<Desk>, #[arg(named)] title: String) {
    cx.reply(format!("link({title})"));
}

#[command(role = anyone)]
fn bind(cx: &mut Cx<Desk>, words: Vec<String>) {
    cx.reply(format!("bind({})", words.join("|")));
}

#[command(role = anyone)]
fn suicide(cx: &mut Cx<Desk>) {
    cx.reply("dead");
}

#[command(role = anyone, name = "!")]
fn bang(cx: &mut Cx<Desk>) {
    cx.reply("bang");
}

#[command(role = anyone)]
fn exec(cx: &mut Cx<Desk>) -> Result<(), Failure> {
    cx.queue_file("a.cfg", "// keys\r\nbind a\r\nbind \x1b[2J\r\n\r\nbnid b;suicide\nbind c")
}

fn read(lines: &[&str]) -> Vec<String> {
    let (mut desk, mut shell) = (Desk::default(), Shell::new(Commands::load().unwrap(), ()));
    for line in lines {
        desk.0.clear();
        shell.input(&mut desk, line).unwrap();
    }
    desk.0
}

#[test]
fn a_quoted_value_is_whole_wherever_it_opens() {
    let table: [(&[&str], &[&str]); 8] = [
        (&[r#"note bob:"hi;suicide;bye""#], &["note(bob|hi;suicide;bye)"]),
        (&["note bob:「hi;suicide」;bind"], &["note(bob|hi;suicide)", "bind()"]),
        (&[r#"link title="a // b" // c;suicide"#], &["link(a // b)"]),
        (&["alias l link $1", r#"l title="a b""#], &["link(a b)"]),
        (&[r#"bind "\" "x""#], &[r"bind(\|x)"]),
        (&[r#"bind "D:\my maps\";bind"#], &[r"bind(D:\my maps\)", "bind()"]),
        (&[r#"bind "a 6\" nail;suicide""#], &[r#"bind(a 6" nail;suicide)"#]),
        (&[r#"bind a:"b;bind"#], &[r#"bind(a:"b)"#, "bind()"]),
    ];
    for (lines, expected) in table {
        assert_eq!(read(lines), expected, "{lines:?}");
    }
}

#[test]
fn a_quote_ends_where_its_writer_meant() {
    let table: [(&[&str], &[&str]); 6] = [
        (&[r#"bind "say "hi";suicide" x"#], &[r#"bind(say "hi";suicide|x)"#]),
        (&[r#"alias q "bind "a b";suicide""#], &[r#"q = bind "a b";suicide"#]),
        (&["bind 你好“a；suicide”吗"], &["bind(你好“a；suicide”吗)"]),
        (&["bind 5“;bind 6”"], &["bind(5“)", "bind(6”)"]),
        (&[r#"bind "a b"// c;suicide"#], &["bind(a b)"]),
        (&[r#"link title="a b"// c"#], &["link(a b)"]),
    ];
    for (lines, expected) in table {
        assert_eq!(read(lines), expected, "{lines:?}");
    }
}

#[test]
fn what_follows_a_quote_that_never_closes_does_not_run() {
    let told = read(&[r#"bind "a;suicide"#]);
    assert!(told.len() == 1 && told[0].starts_with("The closing quote is missing"), "{told:?}");
}

#[test]
fn an_alias_can_be_emptied() {
    for line in ["go", "go now"] {
        assert_eq!(read(&["alias go suicide", r#"alias go """#, line]), [""; 0]);
    }
    assert_eq!(read(&[r#"alias go """#, "go;bind"]), ["bind()"]);
}

#[test]
fn the_shells_verbs_are_reserved_in_any_width() {
    let refusal = ["An alias cannot be called \"ｕｎａｌｉａｓ\"."];
    assert_eq!(read(&["alias ｕｎａｌｉａｓ suicide"]), refusal);

    // One that an earlier release saved still loads, and can be removed.
    let (mut desk, mut shell) = (Desk::default(), Shell::new(Commands::load().unwrap(), ()));
    shell.set_alias("ｕｎａｌｉａｓ", "suicide").unwrap();
    shell.input(&mut desk, "unalias ｕｎａｌｉａｓ").unwrap();
    assert_eq!(desk.0, ["Removed ｕｎａｌｉａｓ = suicide"]);
}

#[test]
fn a_games_verb_may_be_its_prefix() {
    for line in ["!", "!!"] {
        assert_eq!(read(&["suicide", line]), ["bang"]);
    }
}

#[test]
fn each_failure_in_a_file_names_its_line() {
    let expected = [
        "bind(a)",
        "a.cfg, line 3: That line holds a control character.",
        "a.cfg, line 5: Unknown command \"bnid\". Did you mean \"bind\"?",
        "a.cfg, line 5: The rest of that line was not run. Dropped: suicide",
        "bind(c)",
    ];
    assert_eq!(read(&["exec"]), expected);
}

#[test]
fn a_dry_run_drops_the_comment_as_a_handler_does() {
    let found = Commands::load().unwrap().dry_run(&Desk::default(), (), "bind a // b");
    assert_eq!(found[0].arg.as_deref(), Some("a"));
}
