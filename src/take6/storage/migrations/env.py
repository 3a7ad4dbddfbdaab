"""Alembic's entry point. `open_database` hands it a connection that is already in a transaction."""

from alembic import context

from take6.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, transactional_ddl=True)
context.run_migrations()
