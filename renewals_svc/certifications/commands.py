"""`benefits renewals certifications`."""

from typing import Annotated

import typer

from benefits.renewals.v1 import certifications_pb2 as pb
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from common.cli.connection import channel_to
from common.cli.groups import command_group
from common.cli.options import AsJson, RequestId, date_option, word_option
from common.cli.output import show

app = command_group("Certification periods.")


def _stub() -> CertificationServiceStub:
    return CertificationServiceStub(channel_to("renewals"))


@app.command()
def create(
    household: Annotated[str, typer.Option(help="The household's id.")],
    application: Annotated[str, typer.Option(help="The application's id.")],
    determination: Annotated[str, typer.Option(help="The determination's id.")],
    start: Annotated[str, date_option("The period's first day.")],
    end: Annotated[str, date_option("The period's last day.")],
    category: Annotated[
        pb.CertificationType.ValueType, word_option(pb.CertificationType, "The category.", "--type")
    ],
    size: Annotated[int, typer.Option(min=1, max=50, help="How many people the household has.")],
    request_id: RequestId = None,
    as_json: AsJson = False,
) -> None:
    """Certify a household. This supersedes its active certification."""
    request = pb.CreateCertificationRequest(
        request_id=request_id,
        household_id=household,
        application_id=application,
        determination_id=determination,
        certification_start_date=start,
        certification_end_date=end,
        certification_type=category,
        household_size=size,
    )
    show(_stub().CreateCertification(request), as_json)


@app.command()
def get(certification_id: str, as_json: AsJson = False) -> None:
    """Show a certification."""
    show(_stub().GetCertification(pb.GetCertificationRequest(id=certification_id)), as_json)


@app.command()
def active(household_id: str, as_json: AsJson = False) -> None:
    """Show a household's active certification."""
    request = pb.GetActiveCertificationRequest(household_id=household_id)
    show(_stub().GetActiveCertification(request), as_json)
