; An MSX cartridge: start-up, timing, keys and sound. After start-up the BIOS is not used.
;
; #4000-#BFFF  this program and the game's image
; #C000        the game's state
; #F100        the stack, then what interrupts need, up to the system's area at #F380
;
; Arguments come in A or HL, then in L or DE; results go in A or DE. Only IX must be kept.

	.module	maze_start
	.globl	_main

_maze == 0xC000
StackTop = 0xF1F0
Frames = 0xF1F0
InterruptJump = 0xF1F1
InterruptTable = 0xF200

EnableSlot = 0x0024
ExpandedSlots = 0xFCC1

VdpControl = 0x99
PsgSelect = 0xA0
PsgWrite = 0xA1
PsgRead = 0xA2
PrimarySlots = 0xA8
KeyColumns = 0xA9
KeyRow = 0xAA

	.area	_CODE

	.ascii	"AB"
	.dw	start, 0, 0, 0, 0, 0, 0

start::
	di
	ld	sp,#StackTop

	in	a,(PrimarySlots)	; put the slot of #4000 at #8000 too
	rrca
	rrca
	and	#3
	ld	c,a
	ld	b,#0
	ld	hl,#ExpandedSlots
	add	hl,bc
	ld	a,(hl)
	and	#0x80
	or	c
	ld	c,a
	inc	hl			; the secondary slots are listed four bytes on
	inc	hl
	inc	hl
	inc	hl
	ld	a,(hl)
	and	#0x0C
	or	c
	ld	h,#0x80
	call	EnableSlot
	di

	ld	hl,#_maze
	ld	de,#_maze + 1
	ld	bc,#InterruptTable - _maze
	ld	(hl),#0
	ldir
	ld	(hl),#>InterruptJump	; whatever is on the bus, the vector is InterruptJump
	ld	bc,#256
	ldir
	ld	a,#0xC3			; JP
	ld	(InterruptJump),a
	ld	hl,#countFrame
	ld	(InterruptJump + 1),hl
	ld	a,#>InterruptTable
	ld	i,a
	im	2

	in	a,(VdpControl)		; in case half an address was written
	ld	hl,#videoRegisters
	ld	b,#0x80
1$:	ld	a,(hl)
	out	(VdpControl),a
	ld	a,b
	out	(VdpControl),a
	inc	hl
	inc	b
	bit	3,b
	jr	z,1$
	ei
	jp	_main

; SCREEN 2 with 16x16 sprites, blanked until there is something to show
videoRegisters:
	.db	0x02, 0xA2, 0x06, 0xFF, 0x03, 0x36, 0x07, 0xF1

_showScreen::
	ld	a,#0xE2
	di
	out	(VdpControl),a
	ld	a,#0x81
	ei
	out	(VdpControl),a
	ret

; The count stops at 255.
countFrame:
	push	af
	in	a,(VdpControl)
	rlca
	jr	nc,1$
	ld	a,(Frames)
	inc	a
	jr	z,1$
	ld	(Frames),a
1$:	pop	af
	ei
	ret

; Returns once A frames have passed since it last returned.
_waitFrames::
	ld	b,a
1$:	ld	a,(Frames)
	cp	b
	jr	c,1$
waitEnds::				; the speed meter counts from here
	xor	a
	ld	(Frames),a
	ret

; A: the register. L: the value.
_writeSoundRegister::
	out	(PsgSelect),a
	ld	a,l
	out	(PsgWrite),a
	ret

; Joystick 1, the cursor keys and the space bar, as Input bits.
_readInput::
	ld	a,#15
	ld	l,#0x8F			; port 1, with its buttons readable and the kana lamp off
	call	_writeSoundRegister
	ld	a,#14
	out	(PsgSelect),a
	in	a,(PsgRead)		; the joystick is in the right order already
	cpl
	bit	5,a
	jr	z,1$
	or	#16
1$:	and	#31
	ld	e,a

	in	a,(KeyRow)
	and	#0xF0
	or	#8
	out	(KeyRow),a
	in	a,(KeyColumns)		; from bit 7: right, down, up, left; bit 0: space
	rlca
	jr	c,2$
	set	3,e
2$:	rlca
	jr	c,3$
	set	1,e
3$:	rlca
	jr	c,4$
	set	0,e
4$:	rlca
	jr	c,5$
	set	2,e
5$:	bit	4,a
	ld	a,e
	ret	nz
	or	#16
	ret

	.include	"image_area.inc"
