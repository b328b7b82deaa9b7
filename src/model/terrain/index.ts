export { Camera, type CameraSettings } from './Camera.js';
