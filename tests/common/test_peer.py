from common.client import Reason
from tests.harness.certifications import certify
from tests.harness.enrollments import enroll
from tests.harness.expect import refused


def test_the_peer_token_can_be_replaced_while_the_server_runs(deployment, renewals, tmp_path):
    token_file = tmp_path / "peer.token"
    token_file.write_text("withdrawn")
    payments = deployment.start("payments", peer_token_file=token_file)
    certification = certify(renewals)

    with refused(Reason.PEER_UNAVAILABLE, saying="TOKEN_INVALID"):
        enroll(payments, certification)
    token_file.unlink()
    with refused(Reason.PEER_UNAVAILABLE, saying="TOKEN_MISSING"):
        enroll(payments, certification)
    token_file.write_text(deployment.issuer.token("peer") + "\n")

    assert enroll(payments, certification).certification_id == certification.id
