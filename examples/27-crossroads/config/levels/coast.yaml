title: Coast
sky: '#1f6f8f'
roads: []
