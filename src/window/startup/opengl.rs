//! On Linux, OpenGL draws the window where there is no Vulkan.
//!
//! Bevy would set OpenGL up without telling it which display it is for, and then nothing could be
//! shown. So it is set up here, and handed to Bevy ready-made.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor};

pub fn render_creation(world: &World) -> RenderCreation {
    let vulkan = WgpuSettings {
        backends: Some(Backends::VULKAN),
        ..default()
    };
    let opengl = if has_vulkan() { None } else { opengl(world) };
    opengl.unwrap_or(vulkan.into())
}

/// `WGPU_BACKEND=gl` passes Vulkan over, which is a way round a faulty driver.
fn has_vulkan() -> bool {
    let instance = Instance::new(InstanceDescriptor {
        backends: Backends::from_env().unwrap_or_default() & Backends::VULKAN,
        ..InstanceDescriptor::new_without_display_handle()
    });
    !block_on(instance.enumerate_adapters(Backends::VULKAN)).is_empty()
}

fn opengl(world: &World) -> Option<RenderCreation> {
    let display = world.get_resource::<DisplayHandleWrapper>()?.0.clone();
    let instance = Instance::new(InstanceDescriptor {
        backends: Backends::GL,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display))
    });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        // The game runs within these in a browser, so it needs no more here.
        required_limits:
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        ..default()
    }))
    .ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
