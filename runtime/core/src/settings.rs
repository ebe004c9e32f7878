use crate::text::syntax::Syntax;

/// The constants of one game, for the code that all games share. Each is the `Game` constant of its name.
pub(crate) struct Settings {
    pub syntax: Syntax,
    pub max_line: usize,
    pub max_depth: usize,
    pub max_stack_bytes: usize,
    pub max_stacked: usize,
    pub max_expanded: usize,
    pub max_queued_lines: usize,
    pub max_task_steps: usize,
    pub max_aliases: usize,
    pub max_draft: usize,
}
