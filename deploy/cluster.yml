# Two nodes behind nginx, on PostgreSQL and Redis. See docs/operators/cluster.md.
name: tilerace-cluster

x-node: &node
  build: ..
  environment:
    SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/tilerace
    SPRING_DATASOURCE_USERNAME: tilerace
    SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?Choose a POSTGRES_PASSWORD}
    SPRING_DATA_REDIS_URL: redis://:${REDIS_PASSWORD:?Choose a REDIS_PASSWORD of letters and digits}@redis:6379
    TILERACE_ZONE: ${TILERACE_ZONE:-UTC}
    # The nodes publish no port, so only nginx reaches them, from one of Docker's private ranges.
    TILERACE_TRUSTEDPROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  networks:
    default:
      # nginx finds every running node under this name.
      aliases: [nodes]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  healthcheck:
    # The image has bash and need not have curl.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /actuator/health HTTP/1.0\r\n\r\n' >&3 && grep -q UP <&3
    interval: 5s
    start_period: 60s
  restart: unless-stopped

services:
  nginx:
    image: nginx:1.30-alpine
    ports:
      - "8080:80"
    environment:
      LISTEN: "80"
      NODES: nodes:8080
      # Docker's own DNS server.
      RESOLVER: 127.0.0.11
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/proxy.conf:/etc/nginx/proxy.conf:ro
      # Under this name it replaces the image's welcome page.
      - ./nginx/cluster-dns.conf.template:/etc/nginx/templates/default.conf.template:ro
    depends_on:
      node-one:
        condition: service_healthy
      node-two:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, http://127.0.0.1/actuator/health]
      interval: 5s
    restart: unless-stopped

  node-one: *node
  node-two: *node

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: tilerace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tilerace]
      interval: 5s
    restart: unless-stopped

  # It only carries messages, so it keeps nothing.
  redis:
    image: redis:7-alpine
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?Choose a REDIS_PASSWORD of letters and digits}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Choose a REDIS_PASSWORD of letters and digits}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
    restart: unless-stopped

volumes:
  postgres:
