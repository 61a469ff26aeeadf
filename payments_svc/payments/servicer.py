"""PaymentService."""

from benefits.payments.v1 import payments_pb2 as pb
from common.call import Work
from common.errors import found
from common.rpc.handlers import reads
from common.rpc.messages import render, render_page
from common.rpc.requests import parse, parse_id
from payments_svc.payments import store
from payments_svc.payments.model import PaymentQuery


class PaymentServicer:
    service = pb.DESCRIPTOR.services_by_name["PaymentService"]

    @reads
    def GetPayment(self, request: pb.GetPaymentRequest, work: Work) -> pb.Payment:
        payment = store.get(work.db, parse_id(request.id))
        return render(pb.Payment, found(payment, "payment", request.id))

    @reads
    def ListPayments(self, request: pb.ListPaymentsRequest, work: Work) -> pb.ListPaymentsResponse:
        page = store.page_of(work.db, parse(request, PaymentQuery))
        return render_page(pb.ListPaymentsResponse, page)
