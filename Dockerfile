# docs/hosting.md says how to run it.

FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/take6 uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.13-slim
COPY --from=build /opt/take6 /opt/take6
RUN useradd --uid 8006 --user-group take6 && install --directory --owner take6 --group take6 /data
# The compiled kernels are kept too, so that a new container needn't compile them again.
ENV PATH=/opt/take6/bin:$PATH TAKE6_DATABASE=/data/take6.sqlite3 XDG_CACHE_HOME=/data/cache
USER take6
VOLUME /data
EXPOSE 8006
HEALTHCHECK CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ.get('TAKE6_PORT') or 8006)); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["take6"]
CMD ["serve"]
