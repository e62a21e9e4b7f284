//! A solver's tables for normal and for misère play, under one budget.

use super::{Key, Memo, Misere, MisereMemo, Problem, Ruleset, SolveError, Walk};
use crate::player::ByPlayer;
use crate::{Budget, Outcome, Player};

/// Misère play may have positions `M` of its own.
pub(crate) struct Tables<K, V, L = (), M = K> {
    pub(crate) budget: Budget,
    pub(crate) values: Memo<K, V, L>,
    misere: MisereMemo<M>,
}

impl<K, V, L, M> Default for Tables<K, V, L, M> {
    fn default() -> Self {
        Tables { budget: Budget::new(), values: Memo::default(), misere: Memo::default() }
    }
}

impl<K: Key, V, L, M: Key> Tables<K, V, L, M> {
    /// The same tables, under another budget.
    pub(crate) fn under(&self, budget: Budget) -> Self {
        Tables { budget, values: self.values.share(), misere: self.misere.share() }
    }

    /// Runs `job` as one call under normal play.
    pub(crate) fn walk<P, T>(
        &self,
        problem: &P,
        job: impl FnOnce(&mut Walk<'_, P>) -> Result<T, SolveError>,
    ) -> Result<T, SolveError>
    where
        P: Problem<Position = K, Value = V, Label = L>,
    {
        let meter = self.budget.start();
        self.misere.charge(&meter);
        self.values.walk(problem, &meter, job)
    }

    pub(crate) fn misere_outcome<R: Ruleset<Position = M>>(
        &self,
        rules: R,
        position: &M,
    ) -> Result<Outcome, SolveError> {
        let wins = self.walk_misere(rules, |misere, walk| {
            ByPlayer::try_from_fn(|player| misere.wins(walk, position, player))
        })?;
        Ok(Outcome::from_first_wins(wins.left, wins.right))
    }

    pub(crate) fn misere_winning_moves<R: Ruleset<Position = M>>(
        &self,
        rules: R,
        position: &M,
        player: Player,
    ) -> Result<Vec<M>, SolveError> {
        self.walk_misere(rules, |misere, walk| misere.winning_moves(walk, position, player))
    }

    pub(crate) fn clear(&self) {
        self.values.clear();
        self.misere.clear();
    }

    /// Runs `job` as one call under misère play.
    pub(crate) fn walk_misere<R: Ruleset<Position = M>, T>(
        &self,
        rules: R,
        job: impl FnOnce(&Misere<R>, &mut Walk<'_, Misere<R>>) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let (meter, misere) = (self.budget.start(), Misere(rules));
        self.values.charge(&meter);
        self.misere.walk(&misere, &meter, |walk| job(&misere, walk))
    }
}
