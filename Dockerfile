FROM node:22-bookworm-slim AS static
WORKDIR /source
COPY web/assets/package*.json web/assets/.npmrc web/assets/
COPY web/client/package*.json web/client/.npmrc web/client/
RUN npm --prefix web/assets ci --no-audit --no-fund && npm --prefix web/client ci --no-audit --no-fund
COPY . .
RUN npm --prefix web/assets run build && npm --prefix web/client run build

FROM python:3.11-slim-bookworm AS install
WORKDIR /source
COPY . .
COPY --from=static /source/web/static web/static
RUN DURAK_SKIP_NPM=1 python -m pip wheel --no-cache-dir --no-deps --wheel-dir dist .
RUN python -m venv /opt/durak && /opt/durak/bin/pip install --no-cache-dir --constraint .ci/constraints.txt "$(echo dist/*.whl)[cluster]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --home-dir /data --create-home durak
COPY --from=install /opt/durak /opt/durak
ENV PATH=/opt/durak/bin:$PATH
USER 10001
# With no DURAK_DATABASE_URL, the SQLite file is here.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["durak", "serve", "--host", "0.0.0.0"]
