FROM python:3.13-slim

COPY . /srv/blackjack-web
RUN pip install --no-cache-dir "/srv/blackjack-web[redis]"
RUN install -d -m 700 -o 10001 -g 10001 /var/lib/blackjack-web

USER 10001:10001
ENV BLACKJACK_DATA_DIR=/var/lib/blackjack-web PORT=8000
VOLUME /var/lib/blackjack-web
EXPOSE 8000

# The empty ProxyHandler keeps the request away from any http_proxy.
HEALTHCHECK --timeout=10s --start-period=20s CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(f'http://127.0.0.1:{os.environ[\"PORT\"]}{os.getenv(\"SCRIPT_NAME\", \"\").rstrip(\"/\")}/healthz')"]
# With no shell in between, gunicorn gets the TERM of `docker stop` and finishes its requests.
CMD ["blackjack-web", "serve"]
