FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/narratrice UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source

# The dependencies have a layer of their own, which a change to the code does not rebuild.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY migrations migrations
RUN uv sync --locked --no-dev --extra postgres --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data narratrice \
    && install -d -m 700 -o narratrice -g narratrice /data
COPY --from=build /opt/narratrice /opt/narratrice
ENV PATH=/opt/narratrice/bin:$PATH DATA_DIR=/data HEALTH_PORT=8080 PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=15s --start-period=120s CMD ["narratrice", "health"]
ENTRYPOINT ["narratrice"]
CMD ["run"]
