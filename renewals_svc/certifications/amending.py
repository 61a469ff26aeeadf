"""Correcting a certification's size, type or dates."""

from dataclasses import dataclass

from benefit_rules.notice import Ground
from common.call import Work
from renewals_svc.certifications import actions, changes, rules, store
from renewals_svc.certifications.changes import Recorder
from renewals_svc.certifications.model import ActionKind, Amendment, Certification, Change


@dataclass(frozen=True)
class Amending:
    recorder: Recorder

    def amend(self, work: Work, asked: Amendment) -> Certification:
        named = store.get_locked(work.db, asked.id)
        before = store.history_of(work.db, named.household_id)
        after = rules.with_amended(before, rules.amended(named, asked, work.now))
        loss = actions.loss_needing_notice(work, named, before, after)
        actions.check_days_may_end(work, loss, asked)
        self.recorder.save(work, changes.revisions(before, after, Change.AMENDED))
        facts = actions.terms_replaced(named)
        facts |= {"exemption": asked.exemption, "notice_given_on": asked.notice_given_on}
        action = actions.action_on(work, named, ActionKind.AMENDED, asked.reason, **facts)
        action = actions.with_notice_given(work, action, loss, Ground.PERIOD_AMENDED)
        store.add_actions(work.db, [action])
        self.recorder.carry_over(work, [named.household_id])
        return store.get_locked(work.db, named.id)
