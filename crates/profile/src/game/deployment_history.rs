//! Undo and Redo while a fleet is being arranged.

use super::deployment::Deployment;

/// Each list has its nearest step last.
#[derive(Clone, Debug, Default)]
pub struct DeploymentHistory {
    earlier: Vec<Deployment>,
    later: Vec<Deployment>,
}

impl DeploymentHistory {
    /// Notes a change, if it moved anything. Picking a unit up moves nothing.
    pub fn note(&mut self, before: Deployment, after: &Deployment) {
        if before.draft() != after.draft() {
            self.earlier.push(before);
            self.later.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// What there was before the last change.
    pub fn undo(&mut self, now: Deployment) -> Option<Deployment> {
        step(&mut self.earlier, &mut self.later, now)
    }

    pub fn redo(&mut self, now: Deployment) -> Option<Deployment> {
        step(&mut self.later, &mut self.earlier, now)
    }
}

fn step(
    from: &mut Vec<Deployment>,
    to: &mut Vec<Deployment>,
    now: Deployment,
) -> Option<Deployment> {
    let mut restored = from.pop()?;
    to.push(now);
    restored.take_from_tray();
    Some(restored)
}
