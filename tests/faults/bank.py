"""The bank, which moves what the files say and knows what really moved, whatever the books say."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.faults.receiver import cents
from tests.faults.tray import Tray


@dataclass
class Line:
    batch_id: str
    payee_id: str
    amount: str
    # What the bank will say of the line on each of the next working days. None is no news.
    news: list
    has_cleared: bool = False


class Bank:
    def __init__(self, office):
        self._office, self.lines = office, []
        # By payee and cheque. A hand cheque to them is positive, and their own is negative.
        self.cheques = {}
        self.is_reliable = False

    def moved(self):
        """By payee, all that they have really been paid, less what they paid back."""
        moved = Counter()
        for (payee_id, _), amount in self.cheques.items():
            moved[payee_id] += amount
        for line in self.lines:
            moved[line.payee_id] += cents(line.amount) * line.has_cleared
        return moved

    def lines_of(self, case):
        return [line for payee in case.payees for line in self.lines if line.payee_id == payee]

    def take(self, files):
        for row in files.lines:
            case = self._office.cases[row["payee_id"]]
            place = case.payees.index(row["payee_id"])
            # Twins have the same luck, and no life's luck depends on another's.
            luck = Random(f"{case.life.seed} {place} {case.today}")
            fates = [["cleared"], [None, "cleared"], ["returned"], ["cleared", "returned"]]
            (news,) = luck.choices(fates, [1, 0, 0, 0] if self.is_reliable else [70, 24, 4, 2])
            self.lines.append(Line(files.id, row["payee_id"], row["amount"], news))
            case.note(f"a batch sends ${row['amount']} to {row['payee_id']}")

    def send_file(self):
        """Finance imports the day's news. False if the bank has nothing more to say."""
        entries, had_news = [], any(line.news for line in self.lines)
        for line in self.lines:
            if line.news and (status := line.news.pop(0)):
                line.has_cleared, case = status == "cleared", self._office.cases[line.payee_id]
                row = {"batch_id": line.batch_id, "payee_id": line.payee_id, "amount": line.amount}
                row |= {"status": status, "date": case.today, "reference": f"{status}-1"}
                entries.append((case, row))
        if entries:
            Tray.import_rows(self._office.finance, "ImportBankFile", entries, {})
        return had_news
