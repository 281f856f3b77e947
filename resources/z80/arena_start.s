; The CPC without its firmware: start-up, timing, keys and sound.
;
; Arguments come in A or HL, then in L or DE; results go in A or DE. Only IX must be kept.

	.module	arena_start
	.include	"arena_memory.inc"
	.globl	_main

_arena == State

GateArray = 0x7F00
CrtcSelect = 0xBC00
PpiPortA = 0xF4
PpiPortC = 0xF6
PpiControl = 0xF7
DiscMotor = 0xFA7E

	.area	_CODE

start::
	di
	ld	sp,#StackTop
	ld	bc,#GateArray + 0x8C	; both ROMs off
	out	(c),c
	ld	c,#0xC0			; the plain 64 KB
	out	(c),c
	ld	bc,#DiscMotor		; the firmware would have stopped it
	xor	a
	out	(c),a
	ld	bc,#PpiControl * 256 + 0x82
	out	(c),c

	ld	hl,#crtcSettings
	xor	a
1$:	ld	b,#>CrtcSelect
	out	(c),a
	inc	b
	ld	e,(hl)
	out	(c),e
	inc	hl
	inc	a
	cp	#14
	jr	nz,1$

	ld	hl,#LineTable		; everything from here up, the screen too
	ld	de,#LineTable + 1
	ld	bc,#0xFFFF - LineTable
	ld	(hl),#0
	ldir

	ld	ix,#LineTable
	ld	hl,#0xC000
	ld	de,#0xC050
	ld	b,#200
2$:	ld	0(ix),l
	ld	1(ix),h
	inc	ix
	inc	ix
	ld	a,h
	add	a,#8
	ld	h,a
	jr	nc,3$
	add	hl,de
3$:	djnz	2$

	ld	a,#0xC3			; JP
	ld	(0x38),a
	ld	hl,#countInterrupt
	ld	(0x39),hl
	im	1
	ei
	jp	_main

crtcSettings:
	.db	63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0

; A: the mode. DE: an ink for each of its pens. The border takes pen 0's.
_setUpScreen::
	ld	b,#>GateArray
	or	#0x8C
	out	(c),a
	ld	l,#16
	rrca
	jr	nc,1$
	ld	l,#4
1$:	ld	c,#0x10
	ld	a,(de)
	out	(c),c
	out	(c),a
	ld	c,#0
2$:	ld	a,(de)
	out	(c),c
	out	(c),a
	inc	de
	inc	c
	dec	l
	jr	nz,2$
	ret

; There are six interrupts in a frame. The count stops at 255.
countInterrupt:
	push	af
	ld	a,(interrupts)
	inc	a
	jr	z,1$
	ld	(interrupts),a
1$:	pop	af
	ei
	ret

interrupts:
	.db	0

; Returns once A frames have passed since it last returned.
_waitFrames::
	ld	b,a
	add	a,a
	add	a,b
	add	a,a
	ld	b,a
1$:	ld	a,(interrupts)
	cp	b
	jr	c,1$
waitEnds::				; the speed meter counts from here
	xor	a
	ld	(interrupts),a
	ret

; A: a register of the sound chip. Leaves B at port C.
selectSoundRegister:
	ld	b,#PpiPortA
	out	(c),a
	ld	bc,#PpiPortC * 256 + 0xC0
	out	(c),c
	ld	c,#0
	out	(c),c
	ret

; A: the register. L: the value.
_writeSoundRegister::
	call	selectSoundRegister
	ld	b,#PpiPortA
	out	(c),l
	ld	b,#PpiPortC
	ld	a,#0x80
	out	(c),a
	out	(c),c
	ret

; A: #40 plus a line of the keyboard. Returns its keys, with 1 for those that are down.
readKeyLine:
	ld	b,#PpiPortC
	out	(c),a
	ld	b,#PpiPortA
	in	a,(c)
	cpl
	ret

; The joystick, the cursor keys and the space bar, as Input bits.
_readInput::
	ld	a,#14
	call	selectSoundRegister
	ld	bc,#PpiControl * 256 + 0x92
	out	(c),c

	ld	a,#0x49			; the joystick is in the right order already
	call	readKeyLine
	bit	5,a
	jr	z,1$
	or	#16
1$:	and	#31
	ld	e,a
	ld	a,#0x40			; up, right, down
	call	readKeyLine
	rrca
	jr	nc,2$
	set	0,e
2$:	rrca
	jr	nc,3$
	set	3,e
3$:	rrca
	jr	nc,4$
	set	1,e
4$:	ld	a,#0x41			; left
	call	readKeyLine
	rrca
	jr	nc,5$
	set	2,e
5$:	ld	a,#0x45			; space
	call	readKeyLine
	rlca
	jr	nc,6$
	set	4,e

6$:	ld	bc,#PpiControl * 256 + 0x82
	out	(c),c
	ld	bc,#PpiPortC * 256
	out	(c),c
	ld	a,e
	ret

	.include	"image_area.inc"
