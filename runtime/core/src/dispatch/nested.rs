//! The lines that a handler runs. The caller brings the world that each runs in.

use super::{Call, Caller, CxHolder, Origin, Outcome};
use crate::failure::Failure;
use crate::table::Table;

impl Call<'_> {
    /// Runs a line for the same actor, on the same rights.
    pub fn run_own(
        &mut self,
        line: &str,
        dispatch: &mut dyn FnMut(&Origin<'_>, Option<&mut Caller>) -> Outcome,
    ) -> Result<(), Failure> {
        // The shadow ran its lines when the command began.
        if self.holder == CxHolder::ConsentingShadow {
            return Ok(());
        }
        let (outer, may_reach_nomask) = (self.line.origin, self.may_reach_nomask());
        let origin = Origin { may_reach_nomask, ..self.origin_of(line, outer.table) };
        let mut outcome = None;
        match outer.memory.filter(|_| may_reach_nomask) {
            Some(memory) => memory.nest(self.args, &mut |memory| {
                let origin = Origin { memory: Some(memory), ..origin };
                outcome.insert(dispatch(&origin, self.caller.as_deref_mut())).result.is_err()
            }),
            None => outcome = Some(dispatch(&origin, self.caller.as_deref_mut())),
        }
        outcome.map_or(Ok(()), |outcome| self.end_nested(line, outcome))
    }

    /// Runs a line that someone is made to run. It has no caller, and reaches no `nomask` command.
    pub fn run_forced(
        &mut self,
        table: &'static Table,
        line: &str,
        dispatch: &mut dyn FnMut(&Origin<'_>) -> Outcome,
    ) -> Result<(), Failure> {
        if self.holder == CxHolder::ConsentingShadow {
            return Ok(());
        }
        let outcome = dispatch(&Origin { may_reach_nomask: false, ..self.origin_of(line, table) });
        self.end_nested(line, outcome)
    }

    fn origin_of(&self, line: &str, table: &'static Table) -> Origin<'static> {
        let shown = self.line.shown.of_nested(self.line.typed, line);
        Origin { shown, is_nested: true, ..Origin::new(table) }
    }

    fn end_nested(&mut self, line: &str, outcome: Outcome) -> Result<(), Failure> {
        self.note_nested(line, outcome.shown);
        outcome.result
    }
}
