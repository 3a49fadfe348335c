// A tenant's transport and its part of the log.
#include "dedicated.h"

static void send_out(void *context, NetAddress to, const uint8_t *bytes, size_t size) {
    const Tenant *tenant = context;
    net_path_send((NetPath){tenant->server->services.transport, to}, bytes, size);
}

static bool take_in(void *context, NetDatagram *datagram) {
    Tenant *tenant = context;
    return turn_has_time(tenant->server) &&
           inbox_take(&tenant->inbox, datagram, tenant->server->now_us);
}

void tenant_start(Tenant *tenant, Dedicated *server, uint16_t number, void (*update)(Tenant *)) {
    *tenant = (Tenant){.server = server,
                       .number = number,
                       .update = update,
                       .transport = {.context = tenant, .send = send_out, .receive = take_in},
                       .next_turn_us = server->now_us,
                       .log_paid_us = server->now_us};
}

static void write_line(const Tenant *tenant, const char *text) {
    const DedicatedServices *services = &tenant->server->services;
    const Message line = tenant->number == 0 ? message_of("desk: %s", text)
                                             : message_of("room %d: %s", tenant->number, text);
    services->log(services->context, &line);
}

void tenant_log(Tenant *tenant, const char *format, ...) {
    const int64_t now_us = tenant->server->now_us;
    const int64_t line_us = US_PER_SECOND / LOG_LINES_PER_SECOND;
    if (tenant->log_paid_us >= now_us + LOG_BURST * line_us) {
        tenant->lines_left_out += tenant->lines_left_out < INT32_MAX ? 1 : 0;
        return;
    }
    tenant->log_paid_us = max_i64(tenant->log_paid_us, now_us) + line_us;
    if (tenant->lines_left_out > 0) {
        tenant->log_paid_us += line_us;
        write_line(tenant, message_of("Lines left out: %d.", tenant->lines_left_out).text);
        tenant->lines_left_out = 0;
    }
    va_list arguments;
    va_start(arguments, format);
    write_line(tenant, message_of_arguments(format, arguments).text);
    va_end(arguments);
}

static bool knows_nobody(void *context, const PublicKey *member) {
    (void)context;
    (void)member;
    return false;
}

static void note_wrong_version(void *context, const Versions *theirs) {
    tenant_log(context, "%s", versions_explain("A visitor", theirs).text);
}

Listener *tenant_listener(Tenant *tenant) {
    const SecretKey seed = secret_key_random();
    const KeyPair pair = key_pair_from(&seed, PAIR_OF_ROOM);
    Listener *listener = listener_create(
        &pair, &(ListenerHooks){
                   .context = tenant, .knows = knows_nobody, .wrong_version = note_wrong_version});
    if (listener != NULL) {
        listener_share_allowance(listener, tenant->server->handshakes);
    }
    return listener;
}
