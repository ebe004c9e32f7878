//! The text that a player is writing for a task, such as an editor. None of it may be lost, and none may
//! run as a command.

use crate::task::AnswerKind;

#[derive(Default)]
pub(super) struct Draft {
    /// The lines that the task has got by `ask_text`.
    pub text: String,
    /// Whether there was more than could be kept.
    pub is_cut: bool,
    pub stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Stage {
    /// The player is not writing.
    #[default]
    Idle,
    /// They have been asked for a line, and the task has not got it. It may have given up waiting.
    Asked,
    /// The task has got their last line, and has not said yet whether it wants another.
    Answered,
}

impl Draft {
    pub fn add(&mut self, line: &str, limit: usize) {
        self.is_cut |= self.text.len() + line.len() > limit;
        if !self.is_cut {
            self.text.push_str(line);
            self.text.push('\n');
        }
    }

    /// Notes the question that the task is asking now.
    pub fn note_question(&mut self, wants: AnswerKind) {
        self.stage = match (wants, self.stage) {
            (AnswerKind::Text, _) | (_, Stage::Asked) => Stage::Asked,
            _ => Stage::Idle,
        };
    }
}
