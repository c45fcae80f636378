FROM node:22-slim AS web-client
WORKDIR /web-client
COPY web-client/package.json web-client/package-lock.json web-client/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY web-client/ ./
RUN npm run build

FROM maven:3.9-eclipse-temurin-17 AS jar
WORKDIR /build
COPY pom.xml LICENSE ./
COPY scripts/WriteLicences.java scripts/
COPY src/main/ src/main/
COPY --from=web-client /web-client/dist/ src/main/resources/static/
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --no-transfer-progress -Dweb.skip -Dmaven.test.skip package

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --no-create-home tilerace && install -d -o tilerace /data
RUN --mount=from=jar,source=/build/target,target=/target --mount=source=scripts/install-with-aot-cache,target=/install \
  bash /install /target/tilerace.jar /app
COPY --from=jar /build/LICENSE /build/target/classes/static/licences.txt /app/
USER 10001
WORKDIR /data
ENV TILERACE_DATADIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "@/app/java.args"]
