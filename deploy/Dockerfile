FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE NOTICE /source/
COPY muchness /source/muchness
RUN pip install --no-cache-dir /source \
    && useradd --create-home --home-dir /var/lib/muchness muchness
USER muchness
ENV MUCHNESS_HOME=/var/lib/muchness
CMD ["muchness", "build"]
