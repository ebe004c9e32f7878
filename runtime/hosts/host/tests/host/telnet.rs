use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::client::{Client, PROMPT, host, serve, shown, start};

#[tokio::test(flavor = "local")]
async fn editing_and_stray_commands_lose_and_garble_no_text() {
    let mut bob = Client::join(start(|_| {})).await;
    let lines: [&[u8]; 17] = [
        b"say helx\x08lo\r\n",
        b"say helx\x7flo\r\0",
        b"say hel\xd0\xb6\x7flo\n",
        b"say hello\r\0",
        b"\x08\x08say hello\n\r",
        b"say helx\xff\xf7lo\r\n",
        b"oops\xff\xf8say hello\r\n",
        b"say hel\0lo\r\n",
        b"say hel\xff\xf0lo\r\n",
        b"say hel\xff\xfa\xff\xf0lo\r\n",
        b"say hel\xff\xfa\x18\xff\xf0lo\r\n",
        b"say hel\xff\xfa\xff\xff\xf0lo\r\n",
        b"say hel\xff\xfa\xff\xff\xff\xf0lo\r\n",
        b"say hel\xff\xfa\xff\xffab\xff\xf0lo\r\n",
        b"say hel\xff\xfa\x1f\0\xff\xff\xf0\x18\xff\xf0lo\r\n",
        b"say hel\xff\xfc\xfflo\r\n",
        b"say hel\xff\xf4\xff\xf2lo\r\n",
    ];
    for line in lines {
        let expected = shown(&[b"<hello>\r\n", PROMPT]);
        assert_eq!(bob.ask(line, PROMPT).await, expected, "{}", line.escape_ascii());
        for byte in line {
            bob.0.write_all(&[*byte]).await.unwrap();
            tokio::task::yield_now().await;
        }
        assert_eq!(bob.read_to(PROMPT).await, expected, "{}, bytewise", line.escape_ascii());
    }
}

#[tokio::test(flavor = "local")]
async fn a_backspace_or_a_command_is_found_anywhere_in_a_long_line() {
    let (mut bob, text) = (Client::join(start(|_| {})).await, [b'a'; 50]);
    for at in 0..=text.len() {
        for edit in [&b"x\x08"[..], b"x\x7f", b"x\xff\xf7"] {
            let line = [b"say ", &text[..at], edit, &text[at..], b"\r\n"].concat();
            assert_eq!(bob.ask(&line, PROMPT).await, shown(&[b"<", &text, b">\r\n", PROMPT]));
        }
    }
}

#[tokio::test(flavor = "local")]
async fn a_synch_that_is_sent_as_urgent_data_leaves_the_line_whole() {
    for (urgent, rest) in
        [(&b"say hel\xff\xf2"[..], &b"lo\r\n"[..]), (b"say hel\xff", b"\xf2lo\r\n")]
    {
        let mut bob = Client::join(start(|_| {})).await;
        socket2::SockRef::from(bob.0.get_ref()).send_out_of_band(urgent).unwrap();
        assert_eq!(bob.ask(rest, PROMPT).await, shown(&[b"<hello>\r\n", PROMPT]));
    }
}

#[tokio::test(flavor = "local")]
async fn requests_are_answered_once() {
    let mut bob = Client::join(start(|_| {})).await;
    let exchanges: [(&[u8], &[u8]); 7] = [
        (b"\xff\xf6", b"\r\n[Yes]\r\n"),
        (b"\xff\xfd\0\xff\xfd\0\xff\xfb\0", b"\xff\xfb\0\xff\xfd\0"),
        (b"\xff\xfd\xff\xff\xfb\x20", b"\xff\xfc\xff\xff\xfe\x20"),
        (b"\xff\xfd\x01", b"\xff\xfc\x01"),
        (b"\xff\xfd\x19say a\r\n", b"<a>\r\n> \xff\xef"),
        (b"\xff\xfe\x19\xff\xfe\x19", b"\xff\xfc\x19"),
        (b"say b\r\n", b"<b>\r\n> \xff\xf9"),
    ];
    for (request, answer) in exchanges {
        assert_eq!(bob.ask(request, answer).await, shown(&[answer]));
    }
}

#[tokio::test(flavor = "local")]
async fn the_echo_is_off_for_a_secret_and_on_again_after_it() {
    let mut ann = Client::connect(start(|_| {})).await;
    ann.read_to(PROMPT).await;
    assert_eq!(ann.ask(b"ann\r\n", PROMPT).await, shown(&[b"\xff\xfb\x01Password?\r\n", PROMPT]));
    let text = ann.ask(b"\xff\xfd\x01 open sesame\r\n", PROMPT).await;
    assert!(text.starts_with(&shown(&[b"\r\n\xff\xfc\x01Right."])), "{text}");

    // This one is asked after a timer, with no line to set it off.
    ann.ask(b"\xff\xfe\x01brew\r\n", b"\xff\xfb\x01The magic word?").await;
    ann.ask(b"please\r\n", b"\xff\xfc\x016 letters.").await;
}

#[tokio::test(flavor = "local")]
async fn ticks_move_the_games_clock_and_so_its_queue() {
    let mut bob = Client::join(start(|_| {})).await;
    assert!(bob.ask(b"rest;rest;say up\r\n", b"<up>").await.contains(&shown(&[PROMPT])));
}

#[tokio::test(flavor = "local")]
async fn finished_lines_run_after_the_input_ends_but_an_unfinished_one_never_does() {
    let (mut bob, mut heard) = (Client::join(start(|_| {})).await, Vec::new());
    bob.0.write_all(b"rest\r\nsay whole\r\nsay half").await.unwrap();
    bob.0.shutdown().await.unwrap();
    bob.0.read_to_end(&mut heard).await.unwrap();
    let heard = shown(&[&heard]);
    assert!(heard.contains("<whole>") && !heard.contains("half"), "{heard}");
}

#[tokio::test(flavor = "local")]
async fn a_secret_without_an_ending_is_no_answer() {
    let (mut ann, mut heard) = (Client::connect(start(|_| {})).await, Vec::new());
    ann.ask(b"ann\r\n open sesame", b"Password?").await;
    ann.0.shutdown().await.unwrap();
    ann.0.read_to_end(&mut heard).await.unwrap();
    assert!(!shown(&[&heard]).contains("Right."));
}

#[tokio::test(flavor = "local")]
async fn a_long_line_gets_one_message_and_none_of_it_runs() {
    let mut bob = Client::join(start(|_| {})).await;
    let text = bob
        .ask(format!("say {};say tail\r\nsay next\r\n", "x".repeat(5000)).as_bytes(), b"<next>")
        .await;
    assert_eq!((text.matches("over the limit").count(), text.matches('<').count()), (1, 1));
}

#[tokio::test(flavor = "local")]
async fn one_address_cannot_take_every_connection() {
    let address = start(|limits| limits.connections = 4);
    let (mut first, _second) = (Client::join(address).await, Client::join(address).await);
    assert!(Client::connect(address).await.read_to(b".").await.contains("too many connections"));
    first.ask(b"quit\r\n", b"Bye.\r\n").await;
    Client::join(address).await;
}

#[tokio::test(flavor = "local")]
async fn a_line_that_is_not_utf8_is_refused_with_the_cause() {
    let mut ann = Client::connect(start(|_| {})).await;
    ann.ask(b"ann\r\n", b"Password?").await;
    // In Windows-1251: `пароль`, and a password with `я` in it, which is telnet's escape too.
    for line in
        [&b"\xef\xe0\xf0\xee\xeb\xfc\r\n"[..], b" open sesame\xff\r\n", b" open\xff sesame\r\n"]
    {
        let text = ann.ask(line, b"type it again.").await;
        assert!(text.contains("not UTF-8") && !text.contains("\\xfc\\x01"), "{text}");
    }
    ann.ask(b" open sesame\r\n", b"Right.").await;
}

#[tokio::test(flavor = "local")]
async fn a_long_line_that_is_cut_in_a_character_is_too_long_and_nothing_else() {
    let mut bob = Client::join(start(|_| {})).await;
    let text = bob.ask(format!("say {}\r\n", "ж".repeat(100)).as_bytes(), PROMPT).await;
    assert!(text.contains("over the limit"), "{text}");
}

#[tokio::test(flavor = "local")]
async fn ctrl_c_cancels_a_question_with_what_was_typed_for_it() {
    let mut bob = Client::join(start(|_| {})).await;
    // Debian's telnet asks for a timing mark as well, and shows nothing until it has the answer.
    let keys: [(&[u8], &[u8]); 3] =
        [(b"\xff\xf4\xff\xfd\x06", b"\xff\xfc\x06"), (b"\x03", b""), (b"say half\xff\xf4", b"")];
    for (key, answer) in keys {
        bob.ask(b"order\r\n", b"be? \xff\xf9").await;
        assert_eq!(bob.ask(key, PROMPT).await, shown(&[answer, b"\r\nCancelled.\r\n", PROMPT]));
        assert_eq!(bob.ask(b"say hi\r\n", PROMPT).await, shown(&[b"<hi>\r\n", PROMPT]));
    }
}

#[tokio::test(flavor = "local")]
async fn the_games_prompt_follows_all_text_unless_a_question_takes_its_place() {
    let host = host(|_| {});
    let mut bob = Client::join(serve(&host)).await;
    host.with(|inn| inn.shows_actor_in_prompt = true);
    let question = shown(&[b"We have ale.\r\nWhat will it be? \xff\xf9"]);
    assert_eq!(bob.ask(b"order\r\n", b"\xf9").await, question);
    host.with(|inn| inn.outbox.post(1, "A dog barks. "));
    let interrupted = shown(&[b"\r\nA dog barks. \r\nWhat will it be? \xff\xf9"]);
    assert_eq!(bob.read_to(b"\xf9").await, interrupted);
    assert_eq!(bob.ask(b"ale\r\n", b"\xf9").await, shown(&[b"One ale.\r\n[1] \xff\xf9"]));
    assert_eq!(bob.ask(b"\r\n", b"\xf9").await, shown(&[b"[1] \xff\xf9"]));

    // The notice that `whoami` was dropped does not part the question from the cursor.
    let text = bob.ask(b"order;whoami\r\n", b"\xf9").await;
    assert!(
        text.ends_with(&shown(&[b"be? \xff\xf9"])) && text.matches("be?").count() == 1,
        "{text}"
    );
}

#[tokio::test(flavor = "local")]
async fn a_banned_caller_reads_why_although_their_client_has_spoken_first() {
    let host = host(|_| {});
    host.with(|inn| inn.banned.push([127, 0, 0, 1].into()));
    let mut eve = Client::connect(serve(&host)).await;
    eve.0.write_all(b"\xff\xfb\x1fann\r\n").await.unwrap();
    assert_eq!(eve.read_to_hang_up().await, shown(&[b"No room for you.\r\n"]));
    host.with(|inn| assert!(inn.gone.is_empty() && inn.heard.is_empty()));
}

#[tokio::test(flavor = "local")]
async fn a_command_stops_the_server_and_everyone_gets_their_last_text() {
    let host = host(|_| {});
    let server = host.listen("127.0.0.1:0", host.limits()).unwrap();
    let (address, serving) = (server.address(), tokio::task::spawn_local(server.serve()));
    let (mut first, mut second) = (Client::join(address).await, Client::join(address).await);
    first.0.write_all(b"shutdown\r\nsay more\r\n").await.unwrap();
    assert_eq!(first.read_to_hang_up().await, shown(&[b"Closing time.\r\n"]));
    assert_eq!(second.read_to_hang_up().await, "");
    serving.await.unwrap().unwrap();
    host.with(|inn| assert_eq!(inn.gone.len(), 2));
}
