package tilerace.server;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.Scheduled;
import tilerace.chat.Chats;
import tilerace.cluster.Cluster;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.vote.Ballots;
import tilerace.store.CannotOpen;

/** Joins this node to the others, when it is given a Redis. Otherwise nothing tries to reach one. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnProperty("spring.data.redis.url")
final class ClusterWiring {
    record Tasks(Cluster cluster) {
        @Scheduled(fixedDelay = 1000)
        void checkConnection() {
            cluster.checkConnection();
        }

        @Scheduled(fixedDelay = 200)
        void reportHeadcounts() {
            cluster.reportHeadcounts();
        }
    }

    @Bean
    Tasks clusterTasks(Cluster cluster) {
        return new Tasks(cluster);
    }

    @Bean
    Cluster cluster(
            @Value("${spring.data.redis.url}") String url,
            RoomManager rooms,
            RoomServices services,
            Ballots ballots,
            Chats chats) {
        if (!services.journal().shared()) {
            throw new CannotOpen(
                    "Nodes share a PostgreSQL as well as a Redis, so set --spring.datasource.url too.", null);
        }
        try {
            return new Cluster(url, rooms, services.presence(), ballots, chats);
        } catch (IllegalArgumentException malformed) {
            // Not the cause: it would quote the password.
            throw new CannotOpen(
                    "--spring.data.redis.url must look like redis://:password@host:6379, with no _ in the host's name.",
                    null);
        }
    }
}
