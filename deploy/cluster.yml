# Two nodes behind Caddy, on PostgreSQL and Redis. See docs/operators/cluster.md.
name: tilerace-cluster

x-node: &node
  extends: { file: services.yml, service: tilerace }
  env_file:
    - { path: .env, required: false }
  environment:
    SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/tilerace
    SPRING_DATASOURCE_USERNAME: tilerace
    SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?Choose a POSTGRES_PASSWORD}
    SPRING_DATA_REDIS_URL: redis://:${REDIS_PASSWORD:?Choose a REDIS_PASSWORD of letters and digits}@redis:6379
    # The nodes publish no port, so only Caddy reaches them, from one of Docker's private ranges.
    TILERACE_TRUSTEDPROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16${TILERACE_TRUSTEDPROXIES:+,${TILERACE_TRUSTEDPROXIES}}
  networks:
    default:
      # Caddy finds every running node under this name.
      aliases: [tilerace]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  caddy:
    extends:
      file: services.yml
      # Ports 80 and 443 with a domain, and 8080 without.
      service: caddy${TILERACE_DOMAIN:+-https}

  node-one: *node
  node-two: *node

  postgres:
    extends: { file: services.yml, service: base }
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: tilerace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tilerace]
      interval: 5s

  # It only carries messages, so it keeps nothing.
  redis:
    extends: { file: services.yml, service: base }
    image: redis:7-alpine
    user: redis
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?Choose a REDIS_PASSWORD of letters and digits}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Choose a REDIS_PASSWORD of letters and digits}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

volumes:
  postgres:
  # Both nodes mount it, and the first to look makes the day's backup there.
  data:
  caddy:
