// The desk's answers to one visitor: a room, or a refusal.
#include <sodium.h>

#include "base/utf8.h"
#include "dedicated.h"

// The same visitor gets the same room, however often its order has to be sent.
SecretKey visit_room_seed(const Desk *desk, const Visit *visit) {
    SecretKey seed = {{0}};
    crypto_generichash(seed.bytes, KEY_SIZE, visit->member.bytes, KEY_SIZE, desk->secret.bytes,
                       KEY_SIZE);
    return seed;
}

void visit_end(Desk *desk, Visit *visit) {
    listener_close(desk->listener, visit->connection);
    letters_free(&visit->letters);
    *visit = (Visit){0};
}

// If this is lost the visitor calls again, and is refused again.
void visit_refuse(Desk *desk, Visit *visit, const char *reason) {
    char sentence[REFUSAL_SIZE];
    utf8_copy_clean(sentence, sizeof sentence, reason);
    tenant_log(&desk->tenant, "Refused %s: %s", ip_text(visit->ip).text, sentence);
    Packet form;
    write_count(packet_start(&form), FORM_REFUSAL);
    write_text(&form.writer, sentence);
    letters_send(&visit->letters, &form);
    letters_flush_last(&visit->letters, visit->connection, &desk->time);
    visit_end(desk, visit);
}

void visit_give_ticket(Desk *desk, Visit *visit, DeskTicket ticket) {
    Packet form;
    write_count(packet_start(&form), FORM_TICKET);
    ticket_write(&form.writer, &ticket);
    letters_send(&visit->letters, &form);
    visit->ticket = ticket;
    visit->stage = VISIT_SERVED;
    visit->since_us = desk->time.now_us;
}
