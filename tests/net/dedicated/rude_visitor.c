#include "net/dedicated/rude_visitor.h"

#include <stdlib.h>

enum {
    STEP_MS = 10,
    CALL_FOR_MS = 3000,
};

static void take_letters(RudeVisitor *visitor, Connection *connection) {
    ByteReader letter;
    while (letters_take(&visitor->letters, connection, MAX_ANSWER_BYTES, &letter) == LETTER_WHOLE) {
        const int32_t form = read_count(&letter);
        visitor->tickets += form == FORM_TICKET ? 1 : 0;
        if (form == FORM_REFUSAL) {
            read_text(&letter, visitor->refusal, sizeof visitor->refusal);
        }
    }
}

void rude_visitor_run(RudeVisitor *visitor, ServerRig *rig, int32_t milliseconds) {
    for (int32_t ms = 0; ms < milliseconds && visitor->refusal[0] == '\0'; ms += STEP_MS) {
        server_rig_run(rig, STEP_MS);
        net_time_advance(&visitor->time, machine_clock_us(visitor->machine));
        ConnectorEvent event;
        while (connector_receive(visitor->connector, &visitor->time, &event)) {
            if (event.reconnected) {
                letters_free(&visitor->letters);
            }
        }
        connector_update(visitor->connector, &visitor->time);
        Connection *connection = connector_connection(visitor->connector);
        if (connection != NULL) {
            take_letters(visitor, connection);
            letters_flush(&visitor->letters, connection, &visitor->time);
        }
    }
}

RudeVisitor rude_visitor_call(ServerRig *rig, Machine *from, const SecretKey *seed) {
    RudeVisitor visitor = {.machine = from, .time.now_us = machine_clock_us(from)};
    const RoomPass pass = {.seed = *seed, .address = rig->machine->address};
    visitor.connector = connector_create(&from->transport, &pass, NULL, visitor.time.now_us);
    if (visitor.connector == NULL) {
        abort();
    }
    for (int32_t ms = 0; ms < CALL_FOR_MS && connector_connection(visitor.connector) == NULL;
         ms += STEP_MS) {
        rude_visitor_run(&visitor, rig, STEP_MS);
    }
    return visitor;
}

void rude_visitor_free(RudeVisitor *visitor) {
    connector_destroy(visitor->connector);
    letters_free(&visitor->letters);
}
