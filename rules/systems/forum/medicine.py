"""What a doctor can do once the fight is over."""

from abc import abstractmethod

from rules.character import Character
from rules.stage import Stage
from rules.state import Declaration, State
from rules.systems import shared
from rules.systems.forum import kit
from rules.systems.forum.health import OPERATED, WOUND_AGE, Wound, heal, wound_of
from rules.systems.forum.stats import MENTAL
from rules.systems.forum.trials import Tested, Trial, set_trial
from rules.systems.forum.vocabulary import Kind
from rules.systems.shared import DEAD
from rules.text import Refusal, Text, Wording
from rules.typed.duration import HOUR

FIRST_AID_WINDOW = 4 * HOUR


def patient_of(state: State, declaration: Declaration) -> Character:
    """Return who is being healed, by default the healer, or refuse if there is nothing to heal."""
    patient = state.cast[declaration.target or declaration.actor]
    if patient.track(DEAD):
        raise Refusal("forum-patient-dead", target=patient.who)
    if not wound_of(patient):
        raise Refusal("forum-patient-unhurt", target=patient.who)
    return patient


class Treatment(Tested, shared.Treatment):
    """A doctor's work, with a test for each patient."""

    skills: tuple[Kind, ...]
    """Those that give the second die."""

    @abstractmethod
    def obstacle(self, patient: Character) -> str | None:
        """Return the message that says why it cannot help, if it cannot."""

    @abstractmethod
    def apply(self, stage: Stage, patient: Character, success: bool, **who: Wording) -> Text:
        """Do to the patient what the test has earned, and return the outcome."""

    def trial(self, state: State, declaration: Declaration) -> Trial:
        doctor = state.cast[declaration.actor]
        if state.fight:
            raise Refusal("forum-not-in-fight", action=self.label)
        if not kit.skills(doctor, Kind.MEDICINE, Kind.SURGERY):
            raise Refusal("forum-not-a-doctor", actor=doctor.who)
        patient = patient_of(state, declaration)
        if obstacle := self.obstacle(patient):
            raise Refusal(obstacle, target=patient.who)
        return set_trial(state, declaration, kit.first(kit.skills(doctor, *self.skills)), MENTAL)

    def treat(self, stage: Stage, declaration: Declaration, healer: Character, patient: Character) -> None:
        if not wound_of(patient) or self.obstacle(patient):
            stage.tell(Text("forum-already-treated", actor=healer.who, target=patient.who))
            return
        success, detail = self.trial(stage.frozen, declaration).attempt(stage, self.key)
        own = int(healer is patient)
        stage.tell(self.apply(stage, patient, success, actor=healer.who, target=patient.who, own=own), detail)


class FirstAid(Treatment):
    """Clear a fresh contusion or light wound."""

    key = "first-aid"
    skills = (Kind.MEDICINE, Kind.SURGERY)

    def obstacle(self, patient: Character) -> str | None:
        if wound_of(patient) > Wound.LIGHT:
            return "forum-first-aid-too-grave"
        if patient.track(OPERATED):
            return "forum-first-aid-operated"
        return "forum-first-aid-too-late" if patient.track(WOUND_AGE) > FIRST_AID_WINDOW else None

    def apply(self, stage: Stage, patient: Character, success: bool, **who: Wording) -> Text:
        if not success:
            return Text("forum-first-aid-fails", **who)
        left = heal(stage, patient.id, Wound.LIGHT)
        return Text("forum-first-aid-heals", **who, before=wound_of(patient).label, after=left.label)


class Surgery(Treatment):
    """Take one level off a worse wound. A doctor who is no surgeon tries without the skill."""

    key = "surgery"
    aliases = ("chirurgie", "opération")
    skills = (Kind.SURGERY,)

    def obstacle(self, patient: Character) -> str | None:
        if patient.track(OPERATED):
            return "forum-surgery-done"
        return "forum-surgery-needless" if wound_of(patient) < Wound.MODERATE else None

    def apply(self, stage: Stage, patient: Character, success: bool, **who: Wording) -> Text:
        stage.mark(patient.id, {OPERATED: 1})
        left = heal(stage, patient.id, int(success))
        return Text("forum-surgery-succeeds" if success else "forum-surgery-fails", **who, wound=left.label)
