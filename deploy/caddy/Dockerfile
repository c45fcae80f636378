# The official image runs as root. Its program may use ports 80 and 443 without that.
FROM caddy:2.11-alpine
RUN chown -R 10002 /data /config
COPY --chmod=644 Caddyfile /etc/caddy/Caddyfile
USER 10002
