# TILERACE_DOMAIN=games.example.org docker compose up -d
#
# With a domain, Caddy serves HTTPS. Without one, the server itself serves the local network on port 8080.
# Users, health checks, restarts, logs and backups are in deploy/services.yml. See docs/operators/running-a-server.md.
services:
  tilerace:
    extends: { file: deploy/services.yml, service: tilerace }
    env_file:
      - { path: .env, required: false }
    ports:
      # With a domain, only this machine can go around Caddy.
      - ${TILERACE_PUBLISH:-${TILERACE_DOMAIN:+127.0.0.1:}8080}:8080
    environment:
      # Caddy comes from one of Docker's private ranges. Without it, players come from those ranges themselves.
      TILERACE_TRUSTEDPROXIES: ${TILERACE_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16${TILERACE_TRUSTEDPROXIES:+,}}${TILERACE_TRUSTEDPROXIES:-}

  caddy:
    extends: { file: deploy/services.yml, service: caddy-https }
    deploy:
      # One with a domain, and none without.
      replicas: 0${TILERACE_DOMAIN:+1}

volumes:
  data:
  caddy:
