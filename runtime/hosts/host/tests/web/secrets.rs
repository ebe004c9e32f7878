//! Secret answers, and the arguments of private commands.

use serde_json::json;

use crate::client::Server;

#[tokio::test(flavor = "local")]
async fn a_secret_answer_is_announced_and_then_forgotten() {
    let server = Server::plain();
    let mut ann = server.connect().await;
    let reply = ann.enter("ann").await;
    assert_eq!((reply.private, &reply.prompt["expects"]), (json!(null), &json!("secret")));
    let hint = ann.hint("pour ").await;
    assert_eq!(
        hint,
        json!({ "type": "hint", "usage": null, "completions": [], "more": 0, "private": "" })
    );
    let reply = ann.enter("open sesame").await;
    assert_eq!((reply.private, &reply.prompt["expects"]), (json!(""), &json!("command")));
    assert!(!server.host.with(|tower| tower.log.contains("sesame")));
}

#[tokio::test(flavor = "local")]
async fn a_paused_command_is_waited_for_until_it_asks() {
    let mut bob = Server::plain().join("bob").await;
    assert_eq!(bob.enter("vault").await.prompt["expects"], "wait");
    assert_eq!(bob.next("prompt").await["expects"], "secret");
    assert_eq!(bob.enter(" magic ").await.text, "7 letters.\n");
    assert_eq!(bob.enter("nap").await.prompt["expects"], "wait");
    assert_eq!(bob.next("prompt").await["expects"], "command");
}

#[tokio::test(flavor = "local")]
async fn a_private_line_is_neither_completed_nor_logged_nor_kept() {
    let server = Server::plain();
    let mut bob = server.join("bob").await;
    bob.enter("alias pw password").await;
    for start in ["password ", "  PassWord   ", "pw ", "pour tea 1;password "] {
        for line in [start, &format!("{start}hunter2"), &format!("{start}hunter2;pour m")] {
            let hint = bob.hint(line).await;
            assert_eq!(
                (&hint["private"], &hint["completions"]),
                (&json!(start), &json!([])),
                "{line}"
            );
        }
        assert_eq!(bob.enter(&format!("{start}hunter2")).await.private, start);
    }
    let log = server.host.with(|tower| tower.log.clone());
    assert!(log.contains("password") && !log.contains("hunter2"), "{log}");
}

#[tokio::test(flavor = "local")]
async fn other_lines_are_not_private() {
    let mut bob = Server::plain().join("bob").await;
    for line in ["passw", "password", "say password hunter2", "xyzzy now"] {
        assert_eq!(bob.hint(line).await["private"], json!(null), "{line}");
        assert_eq!(bob.enter(line).await.private, json!(null), "{line}");
    }
}
