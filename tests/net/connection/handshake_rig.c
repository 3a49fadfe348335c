#include "net/connection/handshake_rig.h"

#include <stdlib.h>

static bool knows(void *rig, const PublicKey *member) {
    return public_keys_equal(&((HandshakeRig *)rig)->known, member);
}

KeyPair random_key_pair(void) {
    const SecretKey seed = secret_key_random();
    return key_pair_from(&seed, PAIR_OF_ROOM);
}

void handshake_rig_listen(HandshakeRig *rig, const KeyPair *room) {
    listener_destroy(rig->listener);
    rig->listener = listener_create(room, &(ListenerHooks){.context = rig, .knows = knows});
    rig->latest = NULL;
    listener_set_password(rig->listener, &rig->password);
}

HandshakeRig *handshake_rig_create(LinkShape shape, bool locked) {
    HandshakeRig *rig = calloc(1, sizeof *rig);
    rig->lan = lan_create(1, shape);
    rig->host = lan_add(rig->lan, (MachineOptions){.role = ROLE_STRANGER});
    rig->visitor = lan_add(rig->lan, (MachineOptions){.role = ROLE_STRANGER});
    rig->room = random_key_pair();
    rig->password = (PasswordKey){locked, secret_key_random()};
    handshake_rig_listen(rig, &rig->room);
    return rig;
}

void handshake_rig_destroy(HandshakeRig *rig) {
    connector_destroy(rig->connector);
    listener_destroy(rig->listener);
    lan_destroy(rig->lan);
    free(rig);
}

void handshake_rig_run(HandshakeRig *rig, int32_t milliseconds) {
    for (int32_t ms = 0; ms < milliseconds; ms += 10) {
        lan_run(rig->lan, 10);
        net_time_advance(&rig->time, rig->lan->now_us);
        ListenerEvent event;
        while (listener_receive(rig->listener, &rig->host->transport, &rig->time, &event)) {
            if (event.connection != NULL && event.is_new) {
                rig->admitted++;
                rig->latest = event.connection;
            }
        }
        if (rig->connector == NULL) {
            continue;
        }
        while (connector_receive(rig->connector, &rig->time, &(ConnectorEvent){0})) {
        }
        connector_update(rig->connector, &rig->time);
        Connection *const ends[] = {rig->latest, connector_connection(rig->connector)};
        for (int32_t i = 0; i < COUNT_OF(ends); i++) {
            if (ends[i] != NULL && connection_is_due(ends[i], URGENCY_IDLE, &rig->time)) {
                connection_flush(ends[i], (Payload){0}, &rig->time);
            }
        }
    }
}

void handshake_rig_connect(HandshakeRig *rig, PasswordKey password) {
    const RoomPass pass = {secret_key_random(),  rig->host->address, true,
                           rig->room.public_key, password,           rig->invite};
    connector_destroy(rig->connector);
    link_clear(&rig->visitor->inbox);
    rig->connector = connector_create(&rig->visitor->transport, &pass, NULL, rig->lan->now_us);
}

Error handshake_rig_answer(HandshakeRig *rig, PasswordKey password) {
    Error reason = {{0}};
    handshake_rig_connect(rig, password);
    handshake_rig_run(rig, 50);
    assert_true(connector_state(rig->connector, &reason) != CONNECTOR_TRYING ||
                connector_connection(rig->connector) != NULL);
    return reason;
}
