/* Runs a sketch on a simulated Uno, with its serial port on standard input and output.
 * Usage: simulator SKETCH.elf FD. Each digit read from FD is a long, bouncing press of that pin of port D.
 * Each change of the built-in LED is written to standard error, as `LED 1` or `LED 0`. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

static avr_t *avr;
static int serial_out;

static void transmit(avr_irq_t *irq, uint32_t value, void *unused) {
    char byte = value;
    if (write(serial_out, &byte, 1) != 1) exit(1);
}

static void show_led(avr_irq_t *irq, uint32_t value, void *unused) {
    static uint32_t lit;
    if (value != lit) fprintf(stderr, "LED %u\n", lit = value);
}

static void run_for(int milliseconds) {
    avr_cycle_count_t until = avr->cycle + milliseconds * (avr->frequency / 1000);
    while (avr->cycle < until) {
        int state = avr_run(avr);
        if (state == cpu_Done || state == cpu_Crashed) exit(1);
    }
}

static void bounce_to(int pin, int level) {
    for (int edge = 0; edge < 7; edge++) {
        avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), pin), edge % 2 ? !level : level);
        run_for(2);
    }
    run_for(200);
}

int main(int argc, char **argv) {
    static elf_firmware_t firmware;
    serial_out = dup(1);
    dup2(2, 1); /* simavr's own messages must stay off the wire */
    if (argc != 3 || elf_read_firmware(argv[1], &firmware)) return 2;
    avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    firmware.frequency = 16000000;
    avr_load_firmware(avr, &firmware);

    uint32_t flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), transmit, NULL);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), 5), show_led, NULL);
    avr_irq_t *receive = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT);

    int presses = atoi(argv[2]);
    fcntl(0, F_SETFL, O_NONBLOCK);
    fcntl(presses, F_SETFL, O_NONBLOCK);
    for (;;) {
        char pin, byte;
        ssize_t pressed = read(presses, &pin, 1);
        if (pressed == 0) return 0;
        while (read(0, &byte, 1) == 1) { /* whatever was sent before the press arrives before it */
            avr_raise_irq(receive, byte);
            run_for(2);
        }
        if (pressed == 1) {
            bounce_to(pin - '0', 0);
            bounce_to(pin - '0', 1);
        }
        run_for(10);
    }
}
