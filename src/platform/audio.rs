//! Sound synthesised with Web Audio, and vibration.

use std::cell::{Cell, OnceCell, RefCell};

use battleship_core::SplitMix;
use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use leptos::prelude::window;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, OscillatorType,
};

use super::has;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// A slow sawtooth whose clicks ring like timber under strain.
    Creak,
    /// White noise under a falling low-pass filter.
    Noise,
    /// Noise from a speaker that is only ever on or off.
    OneBitNoise,
}

/// One voice of a sound. Its pitch glides from the first frequency to the second as it fades.
#[derive(Clone, Copy)]
pub struct Voice {
    pub wave: Wave,
    pub hertz: (f32, f32),
    pub delay: f64,
    pub seconds: f64,
    pub volume: f32,
}

impl Voice {
    /// No noise is heard twice at one pitch, but a steady note stays in tune.
    fn bent(self, pitch: f32) -> Self {
        let (from, to) = self.hertz;
        if from == to { self } else { Self { hertz: (from * pitch, to * pitch), ..self } }
    }
}

/// Longer than any tune.
const AWAKE_MS: u32 = 6000;

struct Speaker {
    context: AudioContext,
    noise: AudioBuffer,
    one_bit_noise: AudioBuffer,
    /// Suspends the context, which keeps a processor busy even in silence.
    doze: RefCell<Option<Timeout>>,
    /// Whether it is suspended for that reason alone, and so will resume without a tap.
    is_dozing: Rc<Cell<bool>>,
}

thread_local! {
    static SPEAKER: OnceCell<Option<Speaker>> = const { OnceCell::new() };
    static HAD_GESTURE: Cell<bool> = const { Cell::new(false) };
    static CHANCE: RefCell<SplitMix> = const { RefCell::new(SplitMix(0)) };
}

/// Call during a tap or key press: browsers start, and iOS resumes, sound only inside one.
pub fn on_gesture(wants_sound: bool) {
    HAD_GESTURE.set(true);
    if wants_sound {
        SPEAKER.with(|it| it.get_or_init(open).as_ref().map(Speaker::wake));
    }
}

fn open() -> Option<Speaker> {
    // Safari then obeys the silent switch, and leaves the player's music playing.
    if let Ok(session) = Reflect::get(&window().navigator(), &"audioSession".into()) {
        Reflect::set(&session, &"type".into(), &"ambient".into()).ok();
    }
    let context = AudioContext::new().ok()?;
    let (noise, one_bit_noise) =
        (noise(&context, |it| it).ok()?, noise(&context, f32::signum).ok()?);
    Some(Speaker {
        context,
        noise,
        one_bit_noise,
        doze: RefCell::new(None),
        is_dozing: Rc::default(),
    })
}

impl Speaker {
    fn can_sound(&self) -> bool {
        let is_running = self.context.state() == AudioContextState::Running;
        self.is_dozing.update(|is_dozing| is_dozing && !is_running);
        is_running || self.is_dozing.get()
    }

    fn wake(&self) {
        let (context, is_dozing) = (self.context.clone(), self.is_dozing.clone());
        _ = context.resume();
        self.doze.replace(Some(Timeout::new(AWAKE_MS, move || {
            is_dozing.set(context.state() == AudioContextState::Running);
            _ = context.suspend();
        })));
    }
}

/// A sound that cannot play now is dropped, since a suspended context would keep it for later.
pub fn play(voices: &[Voice]) {
    SPEAKER.with(|speaker| {
        if let Some(Some(speaker)) = speaker.get()
            && speaker.can_sound()
        {
            speaker.wake();
            let pitch = 0.88 + 0.24 * chance();
            // A sound that fails is not worth interrupting a game for.
            voices.iter().try_for_each(|voice| sound(speaker, &voice.bent(pitch))).ok();
        }
    });
}

/// One of several takes of a sound.
pub fn any_of<const TAKES: usize>(takes: [&[Voice]; TAKES]) -> &[Voice] {
    takes[(chance() * TAKES as f32) as usize]
}

/// From 0 up to, but never, 1.
fn chance() -> f32 {
    f32::from(CHANCE.with_borrow_mut(SplitMix::draw) as u8) / 256.0
}

pub fn can_vibrate() -> bool {
    has(&window().navigator(), "vibrate")
}

pub fn vibrate(milliseconds: u32) {
    if HAD_GESTURE.get() && can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}

fn sound(speaker: &Speaker, voice: &Voice) -> Result<(), JsValue> {
    let context = &speaker.context;
    let start = context.current_time() + voice.delay;
    let end = start + voice.seconds;
    let glide = |param: AudioParam, (from, to)| {
        param.set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)
    };
    let tone = |shape| -> Result<(AudioScheduledSourceNode, AudioNode), JsValue> {
        let oscillator = context.create_oscillator()?;
        oscillator.set_type(shape);
        glide(oscillator.frequency(), voice.hertz)?;
        Ok((oscillator.clone().into(), oscillator.into()))
    };
    let filtered = |noise| -> Result<(AudioScheduledSourceNode, AudioNode), JsValue> {
        let (source, filter) = (context.create_buffer_source()?, context.create_biquad_filter()?);
        source.set_buffer(Some(noise));
        source.set_loop(true);
        glide(filter.frequency(), voice.hertz)?;
        source.connect_with_audio_node(&filter)?;
        Ok((source.into(), filter.into()))
    };
    let (source, output) = match voice.wave {
        Wave::Sine => tone(OscillatorType::Sine)?,
        Wave::Triangle => tone(OscillatorType::Triangle)?,
        Wave::Square => tone(OscillatorType::Square)?,
        Wave::Creak => {
            let ((source, clicks), timber) =
                (tone(OscillatorType::Sawtooth)?, context.create_biquad_filter()?);
            timber.set_type(BiquadFilterType::Bandpass);
            timber.q().set_value(7.0);
            glide(timber.frequency(), (820.0, 430.0))?;
            (source, clicks.connect_with_audio_node(&timber)?)
        }
        Wave::Noise => filtered(&speaker.noise)?,
        Wave::OneBitNoise => filtered(&speaker.one_bit_noise)?,
    };
    let fade = context.create_gain()?;
    glide(fade.gain(), (voice.volume, 0.001))?;
    output.connect_with_audio_node(&fade)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

/// One second of it.
fn noise(context: &AudioContext, shape: fn(f32) -> f32) -> Result<AudioBuffer, JsValue> {
    const SAMPLE_RATE: u16 = 16_000;
    let mut numbers = SplitMix(0);
    let samples: Vec<_> =
        (0..SAMPLE_RATE).map(|_| shape(f32::from(numbers.draw() as i8) / 128.0)).collect();
    let buffer = context.create_buffer(1, SAMPLE_RATE.into(), SAMPLE_RATE.into())?;
    buffer.copy_to_channel(&samples, 0)?;
    Ok(buffer)
}
