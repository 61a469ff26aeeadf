"""GetCertification in FastAPI, without authentication: `python -m ... <port> <database>`.

Both routes are asynchronous, pooled and in autocommit, on uvloop and httptools.
"""

import sys
from contextlib import asynccontextmanager
from datetime import date, datetime
from uuid import UUID

import uvicorn
from fastapi import FastAPI, HTTPException
from psycopg import AsyncConnection
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool
from pydantic import BaseModel, ConfigDict
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

PORT, DATABASE = int(sys.argv[1]), sys.argv[2]


class Base(DeclarativeBase):
    pass


class CertificationRow(Base):
    __tablename__ = "snap_certifications"

    id: Mapped[UUID] = mapped_column(primary_key=True)
    household_id: Mapped[UUID]
    application_id: Mapped[UUID]
    determination_id: Mapped[UUID]
    certification_start_date: Mapped[date]
    certification_end_date: Mapped[date]
    certification_type: Mapped[str]
    household_size: Mapped[int]
    status: Mapped[str]
    last_day_in_force: Mapped[date]
    interim_contact_due_date: Mapped[date | None]
    interim_contact_completed_date: Mapped[date | None]
    imported: Mapped[bool]
    reports_handled_through: Mapped[date | None]
    termination_cause: Mapped[str | None]
    terminated_at: Mapped[datetime | None]
    created_by: Mapped[str]
    created_at: Mapped[datetime]


class Certification(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: UUID
    household_id: UUID
    application_id: UUID
    determination_id: UUID
    certification_start_date: date
    certification_end_date: date
    certification_type: str
    household_size: int
    status: str
    last_day_in_force: date
    interim_contact_due_date: date | None
    interim_contact_completed_date: date | None
    imported: bool
    reports_handled_through: date | None
    termination_cause: str | None
    terminated_at: datetime | None
    created_by: str
    created_at: datetime


SELECT = f"SELECT {', '.join(Certification.model_fields)} FROM snap_certifications WHERE id = %s"
pool = AsyncConnectionPool(
    DATABASE, min_size=16, open=False, kwargs={"autocommit": True, "row_factory": dict_row}
)
sessions = async_sessionmaker(
    create_async_engine(
        "postgresql+psycopg://",
        async_creator=lambda: AsyncConnection.connect(DATABASE),
        pool_size=16,
        isolation_level="AUTOCOMMIT",
    )
)


@asynccontextmanager
async def lifespan(_app):
    async with pool:
        yield


app = FastAPI(lifespan=lifespan)


@app.get("/raw/{certification_id}", response_model=Certification)
async def with_psycopg(certification_id: UUID):
    async with pool.connection() as db:
        row = await (await db.execute(SELECT, [certification_id], prepare=True)).fetchone()
    if row is None:
        raise HTTPException(404)
    return row


@app.get("/orm/{certification_id}", response_model=Certification)
async def with_sqlalchemy(certification_id: UUID):
    async with sessions() as session:
        row = await session.get(CertificationRow, certification_id)
    if row is None:
        raise HTTPException(404)
    return row


uvicorn.run(app, host="127.0.0.1", port=PORT, access_log=False, log_level="error")
