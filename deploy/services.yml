# What docker-compose.yml and cluster.yml share. It is not run by itself.
services:
  base:
    restart: unless-stopped
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

  tilerace:
    extends: base
    build: ..
    user: "10001"
    environment:
      # The zone whose midnight changes today's word.
      TILERACE_ZONE: ${TILERACE_ZONE:-UTC}
      # How many daily backups are kept, in /data/backups.
      TILERACE_BACKUPS: ${TILERACE_BACKUPS:-7}
      TILERACE_PUBLICURL: ${TILERACE_PUBLICURL:-${TILERACE_DOMAIN:+https://${TILERACE_DOMAIN}/}}
      # These are passed on from the shell too. Any other option must be in .env.
      TILERACE_ADMINKEY:
      TILERACE_ADMIN_KEY:
      TILERACE_HOSTKEY:
      TILERACE_HOST_KEY:
      TILERACE_CONTACT:
    volumes:
      - data:/data
    healthcheck:
      # The image has bash and need not have curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /actuator/health HTTP/1.0\r\n\r\n' >&3 && grep -q UP <&3
      interval: 5s
      start_period: 60s

  caddy-base:
    extends: base
    build: caddy
    user: "10002"
    environment:
      TILERACE_DOMAIN: ${TILERACE_DOMAIN:-:8080}
      TILERACE_NODES: tilerace
    volumes:
      # The certificates.
      - caddy:/data
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, http://127.0.0.1:2019/config/]
      interval: 10s

  # IPv4 only: Docker would pass IPv6 clients on under its gateway's address, and they would share one address's limits.
  caddy:
    extends: caddy-base
    ports: ["0.0.0.0:8080:8080"]

  caddy-https:
    extends: caddy-base
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
