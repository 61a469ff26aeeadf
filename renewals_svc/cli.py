"""`benefits renewals`."""

from common.cli.groups import command_group
from common.cli.server_commands import add_inspection_commands, add_operator_commands
from renewals_svc.certifications.commands import app as certifications

app = command_group("SNAP certifications, periodic reports and the caseload.")
app.add_typer(certifications, name="certifications")
add_inspection_commands(app, "renewals")
add_operator_commands(app, "renewals")
