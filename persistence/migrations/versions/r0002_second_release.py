"""The second release.

A node of the first may still be running. So new columns are nullable or have a server default, and the rows of new
tables go with the users and tables that they refer to.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
