from tests.harness.expect import eventually


def test_the_gateway_is_ready_while_both_servers_are_and_alive_regardless(payments, renewals, http):
    def status_of(path):
        return http("GET", path, role=None, status=None).status

    eventually(lambda: status_of("/healthz") == 200)
    renewals.stop()

    eventually(lambda: status_of("/healthz") == 503)
    assert status_of("/livez") == 200
    http("GET", "/v1/financial/payments")
